import {
  beside,
  circle,
  colorListToBitmap,
  emptyScene,
  isImage,
  placeImage,
  polygon,
  rotate,
  square,
  text,
  textFont,
  toSvg,
} from "@labs/world-state/image";
import { imagesEqual } from "@labs/world-state/node";
import fc from "fast-check";
import { expect, test } from "vitest";
import { randomExpression } from "../../scripts/random-expression";
import { imageOf, repeated } from "./racket";

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const expressions = randomExpression(3).filter(
  (expression) => !JSON.stringify(expression).includes('"pinhole"'),
);

function deepFreeze(value) {
  if (typeof value === "object" && value !== null) for (const part of Object.values(value)) deepFreeze(part);
  return Object.freeze(value);
}

test("an image comes through JSON unchanged, and equals another that was built the same way", () => {
  fc.assert(
    fc.property(expressions, (expression) => {
      const image = imageOf(expression);
      expect(throughJson(image)).toStrictEqual(image);
      expect(imageOf(expression)).toStrictEqual(image);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("using an image never changes it", () => {
  fc.assert(
    fc.property(expressions, (expression) => {
      const frozen = deepFreeze(throughJson(imageOf(expression)));
      const use = (image) => toSvg(rotate(10, placeImage(image, 1, 2, beside(image, image))));
      expect(use(frozen)).toBe(use(imageOf(expression)));
    }),
    { seed: 2, numRuns: 100 },
  );
});

test("text and bitmaps paint the same after JSON", () => {
  const image = beside(
    textFont("Hé", 20, "red", null, "roman", "italic", "bold", true),
    colorListToBitmap(["red", "blue"], 2, 1),
  );
  expect(isImage(throughJson(image))).toBe(true);
  expect(imagesEqual(throughJson(image), image)).toBe(true);
});

test("toEqual sees a change of colour, place, pixel or letter", () => {
  const scene = (color, x, pixel, word) =>
    placeImage(
      beside(circle(5, "solid", color), colorListToBitmap([pixel], 1, 1), text(word, 9, "red")),
      x,
      0,
      emptyScene(50, 50),
    );
  const original = scene("red", 1, "blue", "b");
  expect(scene("Red", 1, "#00f", "b")).toEqual(original);
  expect(scene("blue", 1, "blue", "b")).not.toEqual(original);
  expect(scene("red", 1.5, "blue", "b")).not.toEqual(original);
  expect(scene("red", 1, "navy", "b")).not.toEqual(original);
  expect(scene("red", 1, "blue", "d")).not.toEqual(original);
});

test("a picture built in a long loop is shallow enough for toEqual, JSON and structuredClone", () => {
  const tile = square(2, "solid", "red");
  for (const grow of [
    (image, index) => placeImage(tile, index % 90, 5, image),
    (image) => beside(image, tile),
    (image) => beside(tile, image),
  ]) {
    const image = repeated(10_000, emptyScene(100, 10), grow);
    expect(structuredClone(throughJson(image))).toEqual(image);
  }
});

test("changing the points that a polygon was made from leaves it as it was", () => {
  const points = () => [
    { x: 0, y: 0 },
    { x: 9, y: 0 },
    { x: 0, y: 9 },
  ];
  const given = points();
  const image = polygon(given, "solid", "red");
  given[1].x = 50;
  expect(image).toEqual(polygon(points(), "solid", "red"));
});
