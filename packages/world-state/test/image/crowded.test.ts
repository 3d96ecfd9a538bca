import { beside, emptyImage, overlayXY, scale, text } from "@labs/world-state/image";
import { toRgba } from "@labs/world-state/node";
import { expect, test } from "vitest";
import { looksAlike } from "../../scripts/pixel-rule";
import { imageOf, PICTURES, repeated } from "./racket";

const nothings = repeated(9, emptyImage, (half) => beside(half, half));
/** The same picture with enough shapes in it for the canvas painter to take its short cuts. */
const crowded = (image) => overlayXY(image, 0, 0, nothings);

test("a picture of very many shapes is still Racket's, but for paler thin diagonals", async () => {
  const differing = [];
  for (const { id, expr, racket } of PICTURES) {
    if (!looksAlike(toRgba(crowded(imageOf(expr))), await racket())) differing.push(id);
  }
  expect(differing).toEqual(["thin-diagonals-are-as-dark-as-rackets", "a-thin-diagonal-line"]);
});

function lastInkedColumn(image) {
  const { width, data } = toRgba(image);
  return data.reduce(
    (last, byte, at) => (at % 4 === 3 && byte > 60 ? Math.max(last, (at >> 2) % width) : last),
    0,
  );
}

test.each([
  [12, 1],
  [13, 1],
  [12, 8],
])("there a long line of size %i, scaled by %i, ends within a pixel of its place", (size, factor) => {
  const words = scale(factor, text(`  ${"0123456789   ".repeat(4)}H`, size, "black"));
  expect(Math.abs(lastInkedColumn(crowded(words)) - lastInkedColumn(words))).toBeLessThanOrEqual(1);
});
