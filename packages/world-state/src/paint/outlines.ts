import { type Axes, cornersOf, cos, project, RADIANS_PER_DEGREE, sin, UPRIGHT } from "../image/axes";
import { bezierOf } from "../image/bezier";
import { endsOf } from "../image/extent";
import type { Ellipse, Leaf, Posn } from "../image/tree";
import type { Knots } from "./knots";

/** The leaves that are one path. */
export type Outlined = Exclude<Leaf, { kind: "text" | "bitmap" }>;

/** The control point that leaves a corner toward another, turned clockwise by an angle. */
function pulled(from: Posn, to: Posn, pull: number, angle: number): Posn {
  const [dx, dy] = [pull * (to.x - from.x), pull * (to.y - from.y)];
  return { x: from.x + dx * cos(angle) - dy * sin(angle), y: from.y + dx * sin(angle) + dy * cos(angle) };
}

function addPolygon(
  knots: Knots,
  points: readonly number[],
  { a, b, c, d }: Axes,
  left: number,
  top: number,
): void {
  for (let at = 0; at < points.length; at += 2) {
    const x = points[at] as number;
    const y = points[at + 1] as number;
    knots.add(left + a * x + c * y, top + b * x + d * y);
  }
}

function bendEdges(knots: Knots, pulls: readonly number[], sign: number): void {
  for (let index = 0; index < knots.length; index++) {
    const [lpull = 0, langle = 0, rpull = 0, rangle = 0] = pulls.slice(4 * index, 4 * index + 4);
    const corner = knots.at(index);
    knots.bend(
      index,
      pulled(corner, knots.at(index - 1), lpull, sign * langle),
      pulled(corner, knots.at(index + 1), rpull, sign * rangle),
    );
  }
}

/** Whether an ellipse comes out as a whole circle on these axes. */
export function isCircle({ radiusX, radiusY, sweep }: Ellipse, { a, b, c, d }: Axes): boolean {
  const across = (a * a + b * b) * radiusX * radiusX;
  const down = (c * c + d * d) * radiusY * radiusY;
  return (
    sweep === 360 && Math.abs(across - down) + Math.abs(a * c + b * d) * radiusX * radiusY <= 1e-9 * across
  );
}

/** How far along the tangent the control points of a circular arc are, in radii. */
const handleFor = (degrees: number): number => (4 / 3) * Math.tan((degrees / 4) * RADIANS_PER_DEGREE);

function addEllipse(knots: Knots, ellipse: Ellipse, turned: Axes, x: number, y: number): void {
  const { radiusX, radiusY, sweep } = ellipse;
  const centre = project(turned, ellipse.x, ellipse.y, x, y);
  // Racket never turns a circle, which shows in how its outline snaps and where its dashes fall.
  const axes =
    turned !== UPRIGHT && isCircle(ellipse, turned)
      ? { ...UPRIGHT, a: Math.hypot(turned.a, turned.b), d: Math.hypot(turned.c, turned.d) }
      : turned;
  /** Adds the point at an angle, between arcs of so many degrees. */
  const add = (angle: number, before: number, after: number): void => {
    const cosine = cos(angle);
    const sine = sin(angle);
    const along = (reach: number): Posn =>
      project(
        axes,
        radiusX * (cosine - reach * sine),
        -radiusY * (sine + reach * cosine),
        centre.x,
        centre.y,
      );
    const point = along(0);
    knots.add(point.x, point.y);
    knots.bend(knots.length - 1, along(-handleFor(before)), along(handleFor(after)));
  };
  if (sweep === 360) {
    for (let angle = 360; angle > 0; angle -= 90) add(angle, -90, -90);
    return;
  }
  knots.add(centre.x, centre.y);
  for (let angle = 0; angle < sweep; angle += 90)
    add(angle, Math.min(90, angle), Math.min(90, sweep - angle));
  add(sweep, sweep % 90 || 90, 0);
}

/** Adds the path of a leaf on axes whose origin is at (x, y). All but a curve's are closed. */
export function addOutline(knots: Knots, leaf: Outlined, axes: Axes, x: number, y: number): void {
  if (leaf.kind === "ellipse") addEllipse(knots, leaf, axes, x, y);
  else if (leaf.kind === "rectangle") addPolygon(knots, cornersOf(leaf.width, leaf.height), axes, x, y);
  else if (leaf.kind === "polygon") {
    addPolygon(knots, leaf.points, axes, x, y);
    if (leaf.pulls) bendEdges(knots, leaf.pulls, axes.mirrored ? -1 : 1);
  } else {
    addPolygon(knots, endsOf(leaf), axes, x, y);
    if (leaf.from.pull === 0 && leaf.to.pull === 0) return;
    const [start, after, before, end] = bezierOf(leaf, axes, x, y);
    knots.bend(0, start, after);
    knots.bend(1, before, end);
  }
}
