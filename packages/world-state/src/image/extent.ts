import { type Axes, cornersOf, cos, project, RADIANS_PER_DEGREE, sin } from "./axes";
import type { Ellipse, Leaf, Posn } from "./tree";

/** The box around something, which grows as parts are added. */
export interface Extent {
  left: number;
  top: number;
  right: number;
  bottom: number;
  hasText: boolean;
}

export function emptyExtent(): Extent {
  return { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity, hasText: false };
}

export function grow(extent: Extent, left: number, top: number, right = left, bottom = top): void {
  extent.left = Math.min(extent.left, left);
  extent.top = Math.min(extent.top, top);
  extent.right = Math.max(extent.right, right);
  extent.bottom = Math.max(extent.bottom, bottom);
}

/** Grows the extent to hold points, seen on axes whose origin is at (x, y). */
export function addPoints(
  extent: Extent,
  points: readonly Posn[],
  axes: Axes,
  x = 0,
  y = 0,
  margin = 0,
): Extent {
  for (const point of points) {
    const at = project(axes, point.x, point.y, x, y);
    grow(extent, at.x, at.y, at.x + margin, at.y + margin);
  }
  return extent;
}

/** A wedge's centre, the ends of its arc, and the points of the arc that reach furthest on these axes. */
function wedgePoints({ x, y, radiusX: radius, sweep }: Ellipse, { a, b, c, d }: Axes): Posn[] {
  const furthest = [Math.atan2(-c, a), Math.atan2(-d, b)]
    .map((radians) => radians / RADIANS_PER_DEGREE)
    .flatMap((angle) => [(angle + 360) % 360, angle + 180]);
  const onArc = [0, sweep, ...furthest.filter((angle) => angle < sweep)];
  return [{ x, y }, ...onArc.map((angle) => ({ x: x + radius * cos(angle), y: y - radius * sin(angle) }))];
}

/** Grows the extent to hold a leaf as Racket measures it: pens and bends don't count, and lines get 1 more. */
export function addLeaf(extent: Extent, leaf: Leaf, axes: Axes, x = 0, y = 0): Extent {
  if (leaf.kind === "polygon") return addPoints(extent, leaf.corners, axes, x, y);
  if (leaf.kind === "curve") return addPoints(extent, [leaf.from, leaf.to], axes, x, y, 1);
  if (leaf.kind !== "ellipse") {
    extent.hasText ||= leaf.kind === "text";
    return addPoints(extent, cornersOf(leaf.width, leaf.height), axes, x, y);
  }
  if (leaf.sweep < 360) return addPoints(extent, wedgePoints(leaf, axes), axes, x, y);
  const centre = project(axes, leaf.x, leaf.y, x, y);
  const reachX = Math.hypot(axes.a * leaf.radiusX, axes.c * leaf.radiusY);
  const reachY = Math.hypot(axes.b * leaf.radiusX, axes.d * leaf.radiusY);
  grow(extent, centre.x - reachX, centre.y - reachY, centre.x + reachX, centre.y + reachY);
  return extent;
}
