import { UPRIGHT } from "./axes";
import { type Bezier, bezierOf } from "./bezier";
import { type Extent, emptyExtent, grow } from "./extent";
import type { Curve, Posn } from "./tree";

/** Racket's boxes come from Cairo, which follows a curve to a tenth of a pixel. */
const TOLERANCE = 0.1;
const MAX_HALVINGS = 10;

const midway = (a: Posn, b: Posn): Posn => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

function distanceToSegment(point: Posn, from: Posn, to: Posn): number {
  const [dx, dy, px, py] = [to.x - from.x, to.y - from.y, point.x - from.x, point.y - from.y];
  const share = Math.min(1, Math.max(0, (px * dx + py * dy) / (dx * dx + dy * dy) || 0));
  return Math.hypot(px - share * dx, py - share * dy);
}

/** The curve in pieces that are nearly straight. */
function flattened(curve: Bezier, halvings = 0): Bezier[] {
  const [a, b, c, d] = curve;
  const error = Math.max(distanceToSegment(b, a, d), distanceToSegment(c, a, d));
  if (!(error >= TOLERANCE) || halvings === MAX_HALVINGS) return [curve];
  const [ab, bc, cd] = [midway(a, b), midway(b, c), midway(c, d)];
  const [abc, bcd] = [midway(ab, bc), midway(bc, cd)];
  const middle = midway(abc, bcd);
  return [...flattened([a, ab, abc, middle], halvings + 1), ...flattened([middle, bcd, cd, d], halvings + 1)];
}

/** The direction in which a curve leaves its first point, as a vector of this length. */
function heading([start, ...rest]: readonly Posn[], length: number): Posn {
  for (const { x, y } of rest) {
    const [dx, dy] = [x - (start as Posn).x, y - (start as Posn).y];
    const distance = Math.hypot(dx, dy);
    if (distance > 1e-9) return { x: (dx * length) / distance, y: (dy * length) / distance };
  }
  return { x: 0, y: 0 };
}

/** The box around a curve as its pen draws it. */
export function strokeExtent(curve: Curve): Extent {
  const extent = emptyExtent();
  const reach = (curve.ink.stroke?.width || 1) / 2;
  const cap = curve.ink.stroke?.cap ?? "round";
  const whole = bezierOf(curve, UPRIGHT);
  const around = ({ x, y }: Posn, dx: number, dy: number): void =>
    grow(extent, x - Math.abs(dx), y - Math.abs(dy), x + Math.abs(dx), y + Math.abs(dy));
  for (const piece of flattened(whole)) {
    const [start, end] = [heading(piece, reach), heading(piece.toReversed(), reach)];
    // Where the curve runs level or upright, the pen reaches its whole radius out.
    const [dx, dy] = [start.x * end.x > 0 ? reach : start.y, start.y * end.y > 0 ? reach : start.x];
    around(piece[0], dx, dy);
    around(piece[3], end.y, end.x);
  }
  for (const points of [whole, whole.toReversed()]) {
    const [end, { x, y }] = [points[0] as Posn, heading(points, reach)];
    if (cap === "round") around(end, reach, reach);
    if (cap === "square") around({ x: end.x - x, y: end.y - y }, y, x);
  }
  return extent;
}
