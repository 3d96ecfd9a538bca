import { type Axes, cornersOf, cos, project, RADIANS_PER_DEGREE, sin, UPRIGHT } from "../image/axes";
import { bezierOf } from "../image/bezier";
import type { Corner, Ellipse, Leaf, Posn } from "../image/tree";
import type { Path } from "./painter";

/** The leaves that are one path. */
export type Outlined = Exclude<Leaf, { kind: "text" | "bitmap" }>;

/** A path as its start and then each segment: one point for a line, three for a curve. */
type Segments = Posn[][];

/** The control point that leaves a corner toward another, turned clockwise by an angle. */
function pulled(from: Posn, to: Posn, pull = 0, angle = 0): Posn {
  const [dx, dy] = [pull * (to.x - from.x), pull * (to.y - from.y)];
  return { x: from.x + dx * cos(angle) - dy * sin(angle), y: from.y + dx * sin(angle) + dy * cos(angle) };
}

function polygonSegments(corners: readonly Corner[], axes: Axes, x: number, y: number): Segments {
  const points = corners.map((corner) => project(axes, corner.x, corner.y, x, y));
  const sign = axes.mirrored ? -1 : 1;
  const segments = [[points[0] as Posn]];
  for (let at = 0; at < points.length; at++) {
    const next = (at + 1) % points.length;
    const [from, to] = [points[at] as Posn, points[next] as Posn];
    const [{ rpull, rangle = 0 }, { lpull, langle = 0 }] = [corners[at] as Corner, corners[next] as Corner];
    if (rpull || lpull)
      segments.push([pulled(from, to, rpull, sign * rangle), pulled(to, from, lpull, sign * langle), to]);
    else if (next > 0) segments.push([to]);
  }
  return segments;
}

/** Whether the axes keep a circle round. */
export const keepsShape = ({ a, b, c, d }: Axes): boolean =>
  Math.abs(a * a + b * b - c * c - d * d) + Math.abs(a * c + b * d) <= 1e-9 * (a * a + b * b);

function ellipseSegments(ellipse: Ellipse, turned: Axes, x: number, y: number): Segments {
  const { radiusX, radiusY, sweep } = ellipse;
  const centre = project(turned, ellipse.x, ellipse.y, x, y);
  // Racket never turns a circle, which shows in how its outline snaps.
  const size = Math.hypot(turned.a, turned.b);
  const axes =
    sweep === 360 && radiusX === radiusY && keepsShape(turned) ? { ...UPRIGHT, a: size, d: size } : turned;
  const at = (angle: number, along = 0): Posn => {
    const [cosine, sine] = [cos(angle), sin(angle)];
    return project(
      axes,
      radiusX * (cosine - along * sine),
      -radiusY * (sine + along * cosine),
      centre.x,
      centre.y,
    );
  };
  const segments = sweep < 360 ? [[centre], [at(0)]] : [[at(0)]];
  for (let from = 0; from < sweep; from += 90) {
    const to = Math.min(from + 90, sweep);
    const handle = (4 / 3) * Math.tan(((to - from) / 4) * RADIANS_PER_DEGREE);
    segments.push([at(from, handle), at(to, -handle), at(to)]);
  }
  return segments;
}

function segmentsOf(leaf: Outlined, axes: Axes, x: number, y: number): Segments {
  if (leaf.kind === "ellipse") return ellipseSegments(leaf, axes, x, y);
  if (leaf.kind === "curve") {
    const [start, ...rest] = bezierOf(leaf, axes, x, y);
    return [[start], leaf.from.pull || leaf.to.pull ? rest : [rest[2]]];
  }
  return polygonSegments(
    leaf.kind === "polygon" ? leaf.corners : cornersOf(leaf.width, leaf.height),
    axes,
    x,
    y,
  );
}

const toPixelCentre = (value: number): number => Math.floor(value + 1e-9) + 0.5;
const asItIs = (value: number): number => value;

/** Traces a leaf on axes whose origin is at (x, y). */
export function trace(path: Path, leaf: Outlined, axes: Axes, x: number, y: number): void {
  const put = leaf.ink.stroke?.snap ? toPixelCentre : asItIs;
  let isFirst = true;
  for (const segment of segmentsOf(leaf, axes, x, y)) {
    const [a, b, c] = segment as [Posn, Posn?, Posn?];
    if (isFirst) path.moveTo(put(a.x), put(a.y));
    else if (b && c) path.bezierCurveTo(put(a.x), put(a.y), put(b.x), put(b.y), put(c.x), put(c.y));
    else path.lineTo(put(a.x), put(a.y));
    isFirst = false;
  }
  if (leaf.kind !== "curve") path.closePath();
}
