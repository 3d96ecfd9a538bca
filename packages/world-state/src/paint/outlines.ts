import { type Axes, cornersOf, cos, project, RADIANS_PER_DEGREE, sin } from "../image/axes";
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

const QUARTER_HANDLE = (4 / 3) * (Math.SQRT2 - 1);

/** Adds four quarter arcs, clockwise from 3 o'clock. */
function addEllipse(knots: Knots, ellipse: Ellipse, axes: Axes, left: number, top: number): void {
  const { radiusX, radiusY } = ellipse;
  const { a, b, c, d } = axes;
  const x = left + a * ellipse.x + c * ellipse.y;
  const y = top + b * ellipse.x + d * ellipse.y;
  // Racket never turns a circle, which shows in how its outline snaps and where its dashes fall.
  const radius = isCircle(ellipse, axes) ? radiusX * Math.sqrt(a * a + b * b) : 0;
  const acrossX = radius || a * radiusX;
  const acrossY = radius ? 0 : b * radiusX;
  const downX = radius ? 0 : c * radiusY;
  const downY = radius || d * radiusY;
  for (let sign = 1; sign >= -1; sign -= 2) {
    const handle = sign * QUARTER_HANDLE;
    knots.addSmooth(x + sign * acrossX, y + sign * acrossY, downX, downY, handle, handle);
    knots.addSmooth(x + sign * downX, y + sign * downY, acrossX, acrossY, -handle, -handle);
  }
}

function addWedge(
  knots: Knots,
  { x, y, radiusX: radius, sweep }: Ellipse,
  axes: Axes,
  left: number,
  top: number,
): void {
  addPolygon(knots, [x, y], axes, left, top);
  /** Adds the point at an angle, between arcs of so many degrees. */
  const add = (angle: number, before: number, after: number): void => {
    const point = project(axes, x + radius * cos(angle), y - radius * sin(angle), left, top);
    const tangent = project(axes, -radius * sin(angle), -radius * cos(angle));
    knots.addSmooth(point.x, point.y, tangent.x, tangent.y, handleFor(before), handleFor(after));
  };
  for (let angle = 0; angle < sweep; angle += 90)
    add(angle, Math.min(90, angle), Math.min(90, sweep - angle));
  add(sweep, sweep % 90 || 90, 0);
}

/** Adds the path of a leaf on axes whose origin is at (x, y). All but a curve's are closed. */
export function addOutline(knots: Knots, leaf: Outlined, axes: Axes, x: number, y: number): void {
  if (leaf.kind === "ellipse") (leaf.sweep < 360 ? addWedge : addEllipse)(knots, leaf, axes, x, y);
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
