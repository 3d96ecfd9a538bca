import { readFileSync } from "node:fs";
import { WorldError } from "@labs/world-state";
import {
  circle,
  color,
  imageBaseline,
  imageHeight,
  imageWidth,
  pinholeX,
  pinholeY,
  square,
} from "@labs/world-state/image";
import { toRgba } from "@labs/world-state/node";
import { expect, test } from "vitest";
import { nameOf } from "../../scripts/expression";
import { looksAlike } from "../../scripts/pixel-rule";
import { casesOf, fixture, imageOf, PICTURES, thrownBy } from "./racket";

test.each(["sizes.jsonl", "measures.jsonl", "edges/index.jsonl"])(
  "sizes, baselines and pinholes are Racket's: %s",
  (file) => {
    for (const { expr, error, width, height, baseline, pinhole } of casesOf(file)) {
      const title = JSON.stringify(expr);
      if (error) {
        expect(() => imageOf(expr), title).toThrow(WorldError);
        continue;
      }
      const image = imageOf(expr);
      expect([imageWidth(image), imageHeight(image)], title).toEqual([width, height]);
      if (baseline !== undefined) expect(imageBaseline(image), title).toBe(baseline);
      const expected = pinhole?.map((value) => expect.closeTo(value, 1.7)) ?? [null, null];
      expect([pinholeX(image), pinholeY(image)], title).toEqual(expected);
    }
  },
);

test("a call that Racket refuses throws a WorldError that blames the same function and argument", () => {
  for (const { expr, function: name, argument } of casesOf("errors.jsonl")) {
    const error = thrownBy(() => imageOf(expr));
    expect(error).toBeInstanceOf(WorldError);
    expect(error, JSON.stringify(expr)).toMatchObject({
      code: "invalid-argument",
      function: nameOf(name),
      argument,
      message: expect.stringContaining(`${nameOf(name)}: argument ${argument} must be`),
    });
  }
});

test("every colour name of Racket's has Racket's value, in any letter case", () => {
  const table = JSON.parse(readFileSync(fixture("colors.json"), "utf8"));
  for (const [name, parts] of Object.entries(table)) {
    expect(square(1, "solid", name.toUpperCase()), name).toEqual(square(1, "solid", color(...parts)));
  }
});

test.each(PICTURES)("the picture is Racket's: $id", async ({ expr, racket }) => {
  expect(looksAlike(toRgba(imageOf(expr)), await racket())).toBe(true);
});

test("the pixel rule tells apart another colour, another shape and another size", () => {
  const disc = toRgba(circle(20, "solid", "red"));
  for (const other of [
    circle(20, "solid", "tomato"),
    square(40, "solid", "red"),
    circle(21, "solid", "red"),
  ]) {
    expect(looksAlike(disc, toRgba(other))).toBe(false);
  }
});
