import {
  above,
  addLine,
  beside,
  circle,
  crop,
  emptyScene,
  flipHorizontal,
  imageHeight,
  imageWidth,
  overlay,
  placeImage,
  rectangle,
  regularPolygon,
  rotate,
  scale,
  scaleXY,
  square,
  toSvg,
} from "@labs/world-state/image";
import { freeze, imagesEqual, imageToColorList, toPng, toRgba } from "@labs/world-state/node";
import { expect, test } from "vitest";
import { pixelAt, repeated, thrownBy } from "./racket";

const tile = square(2, "solid", "red");
const sizeOf = (image) => [imageWidth(image), imageHeight(image)];
const doubled = (times) => repeated(times, tile, (half) => overlay(half, half));

test("100,000 nested placeImage calls measure, rotate, paint and export", () => {
  const scene = repeated(100_000, emptyScene(600, 400), (below, index) =>
    placeImage(index < 99_999 ? tile : square(2, "solid", "blue"), 1 + (index % 500), 21, below),
  );
  const turned = rotate(90, scene);
  expect(sizeOf(turned)).toEqual([400, 600]);
  expect(pixelAt(toRgba(turned), 20, 100)).toEqual([0, 0, 255, 255]);
  expect(toSvg(scene).match(/<rect/g)).toHaveLength(100_002);
});

test("crops, lines and scalings nested 20,000 deep overflow no stack and make a flat SVG", () => {
  const deep = repeated(20_000, emptyScene(40, 40), (image, index) =>
    index % 2 ? scale(1, crop(0, 0, 40, 40, image)) : addLine(image, 0, 10.5, 40, 10.5, "blue"),
  );
  expect(pixelAt(toRgba(deep), 20, 10)).toEqual([0, 0, 255, 255]);
  expect(sizeOf(flipHorizontal(deep))).toEqual([40, 40]);
  expect(toSvg(deep)).not.toContain("<g");
});

test("an image that doubles itself 30 times is measured, turned and flipped", () => {
  const row = repeated(30, tile, (half) => beside(half, half));
  expect(sizeOf(row)).toEqual([2 ** 31, 2]);
  expect(sizeOf(flipHorizontal(rotate(90, row)))).toEqual([2, 2 ** 31]);
  expect(imageWidth(rotate(60, row))).toBe(2 ** 30 + 2);
});

test("a fractal that turns both its halves at each of 30 levels is measured", () => {
  const grow = (branch) =>
    above(beside(rotate(25, scale(0.7, branch)), rotate(-35, scale(0.7, branch))), tile);
  const tree = repeated(30, circle(1, "solid", "red"), grow);
  expect(sizeOf(rotate(90, tree))).toEqual(sizeOf(rotate(0, tree)).reverse());
});

test("turning a picture again and again adds up, and leaves it no deeper", () => {
  const bar = beside(tile, tile, tile);
  const turned = repeated(36_000, bar, (image) => rotate(1, image));
  expect(turned).toEqual(rotate(0, bar));
});

test("a picture that is turned after each addition measures as one that is measured afresh", () => {
  const spiral = repeated(3000, tile, (image, index) =>
    rotate(15, overlay(rectangle(index / 10, 3, "solid", "red"), image)),
  );
  expect(sizeOf(rotate(15, spiral))).toEqual(sizeOf(rotate(15, scaleXY(1, 1 + 1e-10, spiral))));
});

test("more than 1,000,000 shapes are refused by all that paints, exports or compares", () => {
  for (const use of [toRgba, toPng, toSvg, freeze, imageToColorList, (image) => imagesEqual(image, tile)]) {
    expect(thrownBy(() => use(doubled(20)))).toMatchObject({
      code: "too-large",
      message: expect.stringMatching(/has 104857\d shapes, but the limit is 1,000,000/),
    });
  }
  expect(thrownBy(() => toSvg(doubled(2000))).code).toBe("too-large");
  expect(thrownBy(() => regularPolygon(1, 1e9, "solid", "red")).argument).toBe(2);
});

test("more than 25,000,000 pixels, or a side past 32,767, is refused", () => {
  for (const [width, height] of [
    [5001, 5000],
    [32_768, 1],
    [1e9, 1e9],
  ]) {
    for (const use of [toRgba, toPng, freeze, (image) => imagesEqual(image, emptyScene(width, height))]) {
      expect(thrownBy(() => use(emptyScene(width, height))).code).toBe("too-large");
    }
  }
  expect(toRgba(emptyScene(32_767, 1)).data).toHaveLength(4 * 32_767);
});
