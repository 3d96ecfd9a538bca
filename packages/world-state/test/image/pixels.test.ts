import {
  beside,
  centerPinhole,
  circle,
  color,
  colorListToBitmap,
  ellipse,
  emptyImage,
  flipHorizontal,
  isoscelesTriangle,
  overlay,
  rectangle,
  rhombus,
  rotate,
  square,
  star,
  text,
} from "@labs/world-state/image";
import { freeze, imagesEqual, imageToColorList, toPng, toRgba } from "@labs/world-state/node";
import { expect, test } from "vitest";

const red = (side) => square(side, "solid", "red");
const [RED, BLUE, CLEAR] = [color(255, 0, 0), color(0, 0, 255), color(0, 0, 0, 0)];

test.each([
  ["two squares and a rectangle", beside(red(10), red(10)), rectangle(20, 10, "solid", "red")],
  ["a hidden part and none", overlay(red(20), circle(5, "solid", "blue")), red(20)],
  ["two invisible colours", square(5, 0, "red"), square(5, "solid", "transparent")],
  [
    "a turned ellipse and a tall one",
    rotate(90, ellipse(60, 21, "outline", "red")),
    ellipse(21, 60, "outline", "red"),
  ],
  [
    "a turned square and a rhombus",
    rotate(45, square(20, "outline", "red")),
    rhombus(20, 90, "outline", "red"),
  ],
  ["a star and its fifth turn", rotate(72, star(33, "outline", "red")), star(33, "outline", "red")],
  [
    "a triangle and its mirror image",
    flipHorizontal(isoscelesTriangle(9, 109, "outline", "red")),
    isoscelesTriangle(9, 109, "outline", "red"),
  ],
  ["a word and its letters", text("ab", 20, "red"), beside(text("a", 20, "red"), text("b", 20, "red"))],
])("images are equal however they were built, as in Racket: %s", (_, one, other) => {
  expect(imagesEqual(one, other)).toBe(true);
});

test.each([
  ["a shade", red(10), square(10, "solid", "#fe0000")],
  ["a size with no pixels", rectangle(0, 10, "solid", "red"), emptyImage],
  ["a pinhole", centerPinhole(emptyImage), emptyImage],
  ["an edge just outside the box", rectangle(0, 10, "outline", "red"), rectangle(0, 10, "outline", "blue")],
])("images that differ only by %s are not equal", (_, one, other) => {
  expect(imagesEqual(one, other)).toBe(false);
});

test("a list of colours becomes a bitmap and comes back, row by row", () => {
  const colors = [RED, BLUE, CLEAR, BLUE, color(255, 0, 0, 128), RED];
  expect(imageToColorList(colorListToBitmap(colors, 3, 2))).toEqual(colors);
  expect(imageToColorList(rotate(90, colorListToBitmap(["red", "blue"], 2, 1)))).toEqual([BLUE, RED]);
});

test("freeze keeps the whole image, a size of it or a rectangle of it", () => {
  const flag = beside(red(1), square(1, "solid", "blue"));
  expect(imagesEqual(freeze(flag), flag)).toBe(true);
  expect(imageToColorList(freeze(3, 1, flag))).toEqual([RED, BLUE, CLEAR]);
  expect(imageToColorList(freeze(1, 0, 1, 1, flag))).toEqual([BLUE]);
  expect(() => freeze(1.5, 1, flag)).toThrow("freeze: argument 1 must be a whole number");
});

test("an image with no pixels has empty RGBA, and no PNG", () => {
  expect(toRgba(rectangle(0.5, 7, "solid", "red"))).toEqual({
    width: 0,
    height: 7,
    data: new Uint8ClampedArray(),
  });
  expect(imageToColorList(emptyImage)).toEqual([]);
  expect(() => toPng(emptyImage)).toThrow("a PNG needs at least one pixel each way");
});
