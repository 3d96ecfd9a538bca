import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeWith } from "../../../test/support/needs";
import { useGame } from "./support/page";

const KEY = "secret-commands:draft";
const storing = (text) => ({
  beforeLoad: `if (location.host) localStorage.setItem("${KEY}", ${JSON.stringify(text)})`,
});

describeWith("chromium", "the stored message", () => {
  const open = useGame();

  test("a draft of format 1 opens whole", async () => {
    const draft = readFileSync(new URL("fixtures/stored/format-1/draft.json", import.meta.url), "utf8");
    const { page, message, shows } = await open(storing(draft));
    expect(await message.inputValue()).toBe("¡Dos adelante!");
    expect(await page.getByRole("combobox", { name: "Arena" }).inputValue()).toBe("slalom");
    await shows("Move forward for 2 seconds");
  });

  test("a newer draft is refused with a message that says so, and is kept", async () => {
    const { page, message, shows } = await open(storing('{"format":2}'));
    await shows("newer version");
    await message.fill("left");
    expect(await page.evaluate(`localStorage.getItem("${KEY}")`)).toBe('{"format":2}');
  });
});
