import { Axis, type Demand, type Shift } from "./axis";
import { type Point, spread, type Tie } from "./ties";

const MAX_PASSES = 40;
// Over all passes. A huge island that is still crowded after a few will stay so.
const MAX_VISITS = 20_000;
const MAX_CORRIDOR = 12;

type Axes = readonly [Axis, Axis];

/** Rooms that compass exits hold together, placed among themselves. Two may still share a cell. */
export interface Island {
  readonly places: ReadonlyMap<number, Point>;
  /** The cells that stretched passages run through. */
  readonly corridors: readonly Point[];
}

/** Lays out the rooms around one, stretching passages until their bearings hold and rooms are apart. */
export function islandAround(start: number, tiesAt: (room: number) => readonly Tie[]): Island {
  const reached = new Set<number>();
  const tree = spread(start, tiesAt, reached);
  const rooms = [...reached];
  const axisOf = (side: 0 | 1): Axis => {
    const positions = new Map([[start, 0]]);
    for (const { from, to, bearing } of tree)
      positions.set(to, (positions.get(from) ?? 0) + (bearing?.[side] ?? 0));
    return new Axis(positions);
  };
  const axes: Axes = [axisOf(0), axisOf(1)];
  const ties = rooms.flatMap(tiesAt).filter(({ from, to }) => from < to);
  for (const tie of [...tree, ...ties].sort((a, b) => a.rank - b.rank)) honour(axes, tie);
  const passes = Math.min(MAX_PASSES, MAX_VISITS / rooms.length);
  for (let pass = 0; pass < passes && separate(axes, rooms, ties); pass++);
  return {
    places: new Map(rooms.map((room) => [room, placeOf(axes, room)])),
    corridors: ties.flatMap((tie) => corridorOf(axes, tie)),
  };
}

const placeOf = ([columns, rows]: Axes, room: number): Point => [columns.at(room), rows.at(room)];

function honour(axes: Axes, { from, to, bearing }: Tie): void {
  const demands = axes.flatMap((axis, side) => {
    const step = bearing?.[side] ?? 0;
    const both: Demand[] = [
      [from, to, step],
      [to, from, -step],
    ];
    return both.filter(([, , gap]) => gap >= 0).map((demand) => ({ axis, demand }));
  });
  // Half a bearing would distort the map and still not draw the passage right.
  if (!demands.every(({ axis, demand }) => axis.shiftFor(demand))) return;
  for (const { axis, demand } of demands) axis.grant(demand);
}

function corridorOf(axes: Axes, { from, to, bearing }: Tie): Point[] {
  const [[x, y], [endX, endY]] = [placeOf(axes, from), placeOf(axes, to)];
  const [stepX, stepY] = bearing ?? [0, 0];
  const length = Math.max(Math.abs(endX - x), Math.abs(endY - y));
  if (length > MAX_CORRIDOR || x + stepX * length !== endX || y + stepY * length !== endY) return [];
  return Array.from({ length: length - 1 }, (_, at) => [x + stepX * (at + 1), y + stepY * (at + 1)]);
}

/** Moves rooms off each other and out of corridors, and says whether any moved. */
function separate(axes: Axes, rooms: readonly number[], ties: readonly Tie[]): boolean {
  const taken = new Map<string, readonly [number, number]>();
  for (const tie of ties) for (const cell of corridorOf(axes, tie)) taken.set(`${cell}`, [tie.from, tie.to]);
  let moved = false;
  for (const room of rooms) {
    const ends = taken.get(`${placeOf(axes, room)}`);
    if (ends && !ends.includes(room)) moved = evict(axes, room, ends) || moved;
    taken.set(`${placeOf(axes, room)}`, [room, room]);
  }
  return moved;
}

/** Puts a room to one side of a corridor or another room, whichever side moves the fewest. */
function evict(axes: Axes, room: number, [a, b]: readonly [number, number]): boolean {
  let best: { axis: Axis; demand: Demand; shift: Shift } | undefined;
  for (const axis of axes) {
    const [low, high] = axis.at(a) <= axis.at(b) ? [a, b] : [b, a];
    const sides: Demand[] = [
      [high, room, 1],
      [room, low, 1],
    ];
    for (const demand of sides) {
      const shift = axis.shiftFor(demand);
      if (shift && shift.size < (best?.shift.size ?? Infinity)) best = { axis, demand, shift };
    }
  }
  best?.axis.grant(best.demand, best.shift);
  return (best?.shift.size ?? 0) > 0;
}
