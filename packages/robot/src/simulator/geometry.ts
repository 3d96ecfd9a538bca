/** A place in the arena: millimetres to the right of its lower left corner, and up from it. */
export type Point = readonly [x: number, y: number];

/** A straight piece of wall. */
export type Segment = readonly [from: Point, to: Point];

/** The Scribbler's body, in millimetres. */
export const RADIUS = 90;

// Below this, a robot that touches a wall is moving along it and not into it.
const GRAZE = 1e-9;

const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1];
const cross = (a: Point, b: Point): number => a[0] * b[1] - a[1] * b[0];

/** The unit vector of a heading in degrees. */
export function unit(heading: number): Point {
  const angle = (heading * Math.PI) / 180;
  return [Math.cos(angle), Math.sin(angle)];
}

/** The distance from a point to the nearest point of a segment. */
export function distance(point: Point, [from, to]: Segment): number {
  const [along, offset] = [minus(to, from), minus(point, from)];
  const share = Math.min(1, Math.max(0, dot(offset, along) / dot(along, along) || 0));
  return Math.hypot(offset[0] - share * along[0], offset[1] - share * along[1]);
}

/** How far the robot's centre can travel along a unit vector before its body meets the segment. */
export function clearance(centre: Point, way: Point, segment: Segment): number {
  return Math.min(toSide(centre, way, segment), ...segment.map((end) => toEnd(centre, way, end)));
}

function toSide(centre: Point, way: Point, [from, to]: Segment): number {
  const length = Math.hypot(...minus(to, from));
  if (length === 0) return Infinity;
  const along: Point = [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
  const offset = minus(centre, from);
  const gap = cross(along, offset);
  const approach = -Math.sign(gap) * cross(along, way);
  if (approach < GRAZE) return Infinity;
  const travel = Math.max(0, (Math.abs(gap) - RADIUS) / approach);
  const contact = dot(offset, along) + travel * dot(way, along);
  return contact >= 0 && contact <= length ? travel : Infinity;
}

function toEnd(centre: Point, way: Point, end: Point): number {
  const offset = minus(end, centre);
  const ahead = dot(offset, way);
  const aside = Math.abs(cross(offset, way));
  if (ahead <= 0 || aside > RADIUS * (1 - GRAZE)) return Infinity;
  return Math.max(0, ahead - Math.sqrt(RADIUS ** 2 - aside ** 2));
}
