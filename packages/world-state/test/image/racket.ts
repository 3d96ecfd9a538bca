import { readFileSync } from "node:fs";

/** The lines of a JSON Lines fixture. */
export function casesOf(name: string) {
  const text = readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
