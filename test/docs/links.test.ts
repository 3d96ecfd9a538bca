import { existsSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/checkout.mjs";
import { readText } from "../../scripts/workspace.mjs";
import { FENCE, MARKDOWN_PAGES } from "./pages";

const proseOf = (page: string) => readText(page).replace(FENCE, "");

function anchorsOf(page: string) {
  const headings = proseOf(page).match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test.each(MARKDOWN_PAGES)("every link in %s leads somewhere", (page) => {
  const links = proseOf(page).match(/(?<=\]\(|src=")(?!\w+:)[^)"\s]+/g) ?? [];
  const dead = links.filter((link) => {
    const [path, anchor] = link.split("#");
    const target = path ? posix.join(posix.dirname(page), path) : page;
    return !existsSync(ROOT + target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(dead).toEqual([]);
});
