import type { Posn, Stroke } from "../image/tree";
import type { Knot } from "./outlines";
import type { Path } from "./painter";

const NOISE = 1e-9;

const toPixelCentre = (value: number): number => Math.floor(value + NOISE) + 0.5;

/** Racket draws on a grid of 256 steps to a pixel, which also drops floating-point noise. */
const toGrid = (value: number): number => Math.round(value * 256 + NOISE) / 256;

/** Whether a point comes before another in reading order. */
function isEarlier(a: Posn, b: Posn): boolean {
  return Math.abs(a.y - b.y) > NOISE ? a.y < b.y : a.x < b.x - NOISE;
}

/**
 * Traces a path. A canvas smooths a closed one a little differently from each start and in each direction,
 * so both follow from the geometry alone, and equal shapes get equal pixels. Dashes keep their own start.
 */
export function trace(path: Path, knots: readonly Knot[], isClosed: boolean, stroke: Stroke | null): void {
  const put = stroke?.snap ? toPixelCentre : toGrid;
  const { length } = knots;
  const knot = (index: number): Knot => knots[(index + 2 * length) % length] as Knot;
  let [start, step] = [0, 1];
  if (isClosed && (!stroke || stroke.style === "solid")) {
    for (let index = 1; index < length; index++) if (isEarlier(knot(index).at, knot(start).at)) start = index;
    if (isEarlier(knot(start - 1).at, knot(start + 1).at)) step = -1;
  }
  let from = knot(start);
  path.moveTo(put(from.at.x), put(from.at.y));
  for (let count = 1; count < (isClosed ? length + 1 : length); count++) {
    const to = knot(start + step * count);
    const leaving = step > 0 ? from.after : from.before;
    const arriving = step > 0 ? to.before : to.after;
    if (leaving || arriving) {
      const [a, b] = [leaving ?? from.at, arriving ?? to.at];
      path.bezierCurveTo(put(a.x), put(a.y), put(b.x), put(b.y), put(to.at.x), put(to.at.y));
    } else if (count < length) path.lineTo(put(to.at.x), put(to.at.y));
    from = to;
  }
  if (isClosed) path.closePath();
}
