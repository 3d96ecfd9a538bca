import { readFileSync } from "node:fs";
import * as library from "@labs/world-state/image";
import { loadBitmap, toRgba } from "@labs/world-state/node";
import { evaluate } from "../../scripts/expression";

export const fixture = (name: string) => new URL(`fixtures/${name}`, import.meta.url);

/** The lines of a JSON Lines fixture. */
export function casesOf(name: string) {
  return readFileSync(fixture(name), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export const imageOf = (expression) => evaluate(expression, library) as library.Image;

/** Every expression that Racket's own rendering was recorded for. */
export const PICTURES = ["pixels", "edges"].flatMap((folder) =>
  casesOf(`${folder}/index.jsonl`).map(({ id, expr }) => ({
    id,
    expr,
    racket: async () => toRgba(await loadBitmap(fixture(`${folder}/${id}.png`))),
  })),
);

/** The red, green, blue and alpha at a place. */
export function pixelAt({ width, data }, x: number, y: number) {
  return [...data.slice(4 * (y * width + x), 4 * (y * width + x) + 4)];
}

/** What a call throws. */
export function thrownBy(call: () => unknown) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error("The call did not throw.");
}

export function repeated(
  times: number,
  start: library.Image,
  grow: (image: library.Image, index: number) => library.Image,
) {
  let image = start;
  for (let index = 0; index < times; index++) image = grow(image, index);
  return image;
}
