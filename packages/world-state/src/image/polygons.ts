import { argumentsOf } from "./arguments";
import { cos, sin, UPRIGHT } from "./axes";
import { addPoints, emptyExtent } from "./extent";
import { MAX_SHAPES } from "./limits";
import { type Corner, type Image, type Ink, type Picture, type Polygon, type Posn, picture } from "./tree";
import type { ImageColor, Mode, Pen, PulledPoint } from "./values";

export function polygonLeaf(corners: readonly Corner[], ink: Ink): Polygon {
  return { kind: "polygon", count: Math.ceil(corners.length / 10), corners, ink };
}

/** A polygon in the box of its corners. */
export function boxedPolygon(corners: readonly Corner[], ink: Ink): Picture {
  const { left, top, right, bottom } = addPoints(emptyExtent(), corners, UPRIGHT);
  const shifted = corners.map((corner) => ({ ...corner, x: corner.x - left + 0, y: corner.y - top + 0 }));
  return picture(polygonLeaf(shifted, ink), right - left, bottom - top);
}

/** The point at a distance and an angle, clockwise on screen from 3 o'clock. */
export const polar = (distance: number, angle: number): Posn => ({
  x: distance * cos(angle),
  y: distance * sin(angle),
});

/** Every `step`th corner of a regular polygon that stands on an edge, from that edge's left end. */
export function regularCorners(side: number, count: number, step = 1): Posn[] {
  const corners: Posn[] = [];
  for (let at = 0, x = 0, y = 0; at < count; at++) {
    corners.push({ x, y });
    x += side * cos((360 * at) / count);
    y -= side * sin((360 * at) / count);
  }
  return corners.map((_, at) => corners[(at * step) % count] as Posn);
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/** The shape through three points or more, moved into its own box. Racket: `polygon`. */
export function polygon(
  vertices: readonly (Posn | PulledPoint)[],
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  const given = argumentsOf("polygon");
  return boxedPolygon(given.corners(vertices), given.ink(mode, color));
}

/** Four equal sides, with `angle` degrees at the top and the bottom. Racket: `rhombus`. */
export function rhombus(side: number, angle: number, mode: Mode, color: ImageColor | Pen): Image {
  const given = argumentsOf("rhombus");
  const { x, y } = polar(given.size(side), 90 - given.angle(angle) / 2);
  return boxedPolygon(
    [
      { x: 0, y: 0 },
      { x, y },
      { x: 0, y: 2 * y },
      { x: -x, y },
    ],
    given.ink(mode, color),
  );
}

/** `count` equal sides, standing on one of them. Racket: `regular-polygon`. */
export function regularPolygon(side: number, count: number, mode: Mode, color: ImageColor | Pen): Image {
  const given = argumentsOf("regularPolygon");
  return boxedPolygon(
    regularCorners(given.size(side), given.whole(count, 3, MAX_SHAPES)),
    given.ink(mode, color),
  );
}

/** A regular polygon whose edges leave each corner bent by `pull` and `angle`. Racket: `pulled-regular-polygon`. */
export function pulledRegularPolygon(
  side: number,
  count: number,
  pull: number,
  angle: number,
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  const given = argumentsOf("pulledRegularPolygon");
  const corners = regularCorners(given.size(side), given.whole(count, 3, MAX_SHAPES));
  const [lpull, langle] = [given.number(pull), given.angle(angle)];
  const pulled = corners.map((corner) => ({ ...corner, lpull, langle, rpull: lpull, rangle: 0 - langle }));
  return boxedPolygon(pulled, given.ink(mode, color));
}

/** A star of five points, which are the corners of a pentagon with this side. Racket: `star`. */
export function star(side: number, mode: Mode, color: ImageColor | Pen): Image {
  const given = argumentsOf("star");
  return boxedPolygon(regularCorners(given.size(side), 5, 2), given.ink(mode, color));
}

/** A star that joins every `step`th corner of a regular polygon. Racket: `star-polygon`. */
export function starPolygon(
  side: number,
  count: number,
  step: number,
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  const given = argumentsOf("starPolygon");
  given.size(side);
  given.whole(count, 3, MAX_SHAPES);
  if (gcd(count, given.whole(step, 1, count - 1)) > 1)
    given.refuse(`a number that shares no factor with ${count}`, step);
  return boxedPolygon(regularCorners(side, count, step), given.ink(mode, color));
}

/** A star whose corners lie by turns on two circles. Racket: `radial-star`. */
export function radialStar(
  points: number,
  radius1: number,
  radius2: number,
  mode: Mode,
  color: ImageColor | Pen,
): Image {
  const given = argumentsOf("radialStar");
  const length = 2 * given.whole(points, 2, MAX_SHAPES / 2);
  // Racket draws both circles a pixel smaller than it is told.
  const [first, second] = [given.size(radius1) - 1, given.size(radius2) - 1];
  const corners = Array.from({ length }, (_, at) =>
    polar(at % 2 ? second : first, (-360 * (at + 2)) / length),
  );
  return boxedPolygon(corners, given.ink(mode, color));
}
