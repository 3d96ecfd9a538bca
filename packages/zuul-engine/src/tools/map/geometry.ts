import type { MapRoom } from "./layout";
import { moved, type Point } from "./ties";

/** Sizes in pixels. */
export const CELL: Point = [180, 124];
export const BOX: Point = [124, 68];

const SAMPLES_A_CELL = 12;
const CLEARANCE = 4;

/** A cubic Bézier curve. */
export type Curve = readonly [Point, Point, Point, Point];

export const centreOf = ({ x, y }: MapRoom): Point => [x * CELL[0], y * CELL[1]];

/** The side or corner of a room's box that a bearing points to. */
export function portOf(room: MapRoom, [dx, dy]: Point): Point {
  // A rounded corner lies a little inside the square one.
  const inset = dx && dy ? 3 : 0;
  return moved(centreOf(room), [dx * (BOX[0] / 2 - inset), dy * (BOX[1] / 2 - inset)]);
}

export function pointOn([a, b, c, d]: Curve, t: number): Point {
  const s = 1 - t;
  const at = (side: 0 | 1): number =>
    s * s * s * a[side] + 3 * s * s * t * b[side] + 3 * s * t * t * c[side] + t * t * t * d[side];
  return [at(0), at(1)];
}

/** A curve that leaves and arrives by these bearings and crosses no room, if a simple one does. */
export function route(
  [from, out]: readonly [MapRoom, Point],
  [to, back]: readonly [MapRoom, Point],
  isRoom: (x: number, y: number) => boolean,
): Curve | undefined {
  const [start, end] = [portOf(from, out), portOf(to, back)];
  const samples = (Math.abs(from.x - to.x) + Math.abs(from.y - to.y) + 1) * SAMPLES_A_CELL;
  const isClear = (curve: Curve): boolean => {
    for (let sample = 1; sample < samples; sample++) {
      const [x, y] = pointOn(curve, sample / samples);
      const [column, row] = [Math.round(x / CELL[0]), Math.round(y / CELL[1])];
      const isEnd = [from, to].some((room) => room.x === column && room.y === row);
      const margin = isEnd ? -CLEARANCE : CLEARANCE;
      const isInside =
        Math.abs(x - column * CELL[0]) < BOX[0] / 2 + margin &&
        Math.abs(y - row * CELL[1]) < BOX[1] / 2 + margin;
      if (isInside && isRoom(column, row)) return false;
    }
    return true;
  };
  return [20, 50, 80]
    .map((reach): Curve => [start, moved(start, out, reach), moved(end, back, reach), end])
    .find(isClear);
}
