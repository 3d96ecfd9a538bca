import { type Axes, cornersOf, cos, project, RADIANS_PER_DEGREE, sin, UPRIGHT } from "../image/axes";
import { bezierOf } from "../image/bezier";
import type { Corner, Ellipse, Leaf, Posn } from "../image/tree";

/** The leaves that are one path. */
export type Outlined = Exclude<Leaf, { kind: "text" | "bitmap" }>;

/** A point that a path goes through, with the control points before and after it where the path bends. */
export interface Knot {
  readonly at: Posn;
  readonly before?: Posn;
  readonly after?: Posn;
}

/** The control point that leaves a corner toward another, turned clockwise by an angle. */
function pulled(from: Posn, to: Posn, pull: number, angle: number): Posn {
  const [dx, dy] = [pull * (to.x - from.x), pull * (to.y - from.y)];
  return { x: from.x + dx * cos(angle) - dy * sin(angle), y: from.y + dx * sin(angle) + dy * cos(angle) };
}

function polygonKnots(corners: readonly Corner[], axes: Axes, x: number, y: number): Knot[] {
  const points = corners.map((corner) => project(axes, corner.x, corner.y, x, y));
  const sign = axes.mirrored ? -1 : 1;
  return corners.map(({ lpull, langle = 0, rpull, rangle = 0 }, index) => {
    const at = points[index] as Posn;
    return {
      at,
      before: lpull ? pulled(at, points.at(index - 1) as Posn, lpull, sign * langle) : undefined,
      after: rpull
        ? pulled(at, points[(index + 1) % points.length] as Posn, rpull, sign * rangle)
        : undefined,
    };
  });
}

/** Whether an ellipse comes out as a whole circle on these axes. */
export function isCircle({ radiusX, radiusY, sweep }: Ellipse, { a, b, c, d }: Axes): boolean {
  const across = (a * a + b * b) * radiusX * radiusX;
  const down = (c * c + d * d) * radiusY * radiusY;
  return (
    sweep === 360 && Math.abs(across - down) + Math.abs(a * c + b * d) * radiusX * radiusY <= 1e-9 * across
  );
}

function ellipseKnots(ellipse: Ellipse, turned: Axes, x: number, y: number): Knot[] {
  const { radiusX, radiusY, sweep } = ellipse;
  const centre = project(turned, ellipse.x, ellipse.y, x, y);
  // Racket never turns a circle, which shows in how its outline snaps and where its dashes fall.
  const axes = isCircle(ellipse, turned)
    ? { ...UPRIGHT, a: Math.hypot(turned.a, turned.b), d: Math.hypot(turned.c, turned.d) }
    : turned;
  /** The point at an angle, or the control point there for an arc of so many degrees. */
  const point = (angle: number, arc = 0): Posn => {
    const [cosine, sine, along] = [
      cos(angle),
      sin(angle),
      (4 / 3) * Math.tan((arc / 4) * RADIANS_PER_DEGREE),
    ];
    return project(
      axes,
      radiusX * (cosine - along * sine),
      -radiusY * (sine + along * cosine),
      centre.x,
      centre.y,
    );
  };
  const knot = (angle: number, before: number, after: number): Knot => ({
    at: point(angle),
    before: before ? point(angle, -before) : undefined,
    after: after ? point(angle, after) : undefined,
  });
  if (sweep === 360) return [0, 270, 180, 90].map((angle) => knot(angle, -90, -90));
  const angles = [0, 90, 180, 270].filter((angle) => angle < sweep).concat(sweep);
  const arc = angles.map((angle, at) =>
    knot(angle, angle - (angles[at - 1] ?? angle), (angles[at + 1] ?? angle) - angle),
  );
  return [{ at: centre }, ...arc];
}

/** The path of a leaf on axes whose origin is at (x, y). All but a curve's are closed. */
export function knotsOf(leaf: Outlined, axes: Axes, x: number, y: number): Knot[] {
  if (leaf.kind === "ellipse") return ellipseKnots(leaf, axes, x, y);
  if (leaf.kind === "curve") {
    const [start, after, before, end] = bezierOf(leaf, axes, x, y);
    return leaf.from.pull || leaf.to.pull
      ? [
          { at: start, after },
          { at: end, before },
        ]
      : [{ at: start }, { at: end }];
  }
  return polygonKnots(
    leaf.kind === "polygon" ? leaf.corners : cornersOf(leaf.width, leaf.height),
    axes,
    x,
    y,
  );
}
