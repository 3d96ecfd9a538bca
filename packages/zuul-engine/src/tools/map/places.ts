import type { Model } from "../../world/model";
import { Floor } from "./floor";
import { islandAround } from "./island";
import { type Point, spread, type Tie, tiesOf } from "./ties";

export interface Place {
  readonly x: number;
  readonly y: number;
  readonly level: number;
}

const known = new WeakMap<Model, readonly Place[]>();

/** Where each room lies, by its index. It follows from the world alone, so a player's map never shifts. */
export function placesOf(model: Model): readonly Place[] {
  const places = known.get(model) ?? arrange(model);
  known.set(model, places);
  return places;
}

function arrange(model: Model): Place[] {
  const ties = tiesOf(model);
  const start = model.rooms.get(model.start)?.index ?? 0;
  const levels: number[] = ties.map(() => 0);
  const order: { to: number; from?: number }[] = [];
  const reached = new Set<number>();
  for (const room of [start, ...ties.keys()]) {
    if (reached.has(room)) continue;
    order.push({ to: room });
    for (const tie of spread(room, (at) => ties[at] ?? [], reached)) {
      levels[tie.to] = (levels[tie.from] ?? 0) + tie.climb;
      order.push(tie);
    }
  }
  const flatTies = (room: number): Tie[] =>
    ties[room]?.filter(({ to, bearing }) => bearing && levels[to] === levels[room]) ?? [];
  const floors = new Map<number, Floor>();
  const cells = new Map<number | undefined, Point>();
  for (const { to, from } of order) {
    if (cells.has(to)) continue;
    const level = levels[to] ?? 0;
    const floor = floors.get(level) ?? new Floor();
    floors.set(level, floor);
    for (const [room, cell] of floor.settle(islandAround(to, flatTies), to, cells.get(from) ?? [0, 0]))
      cells.set(room, cell);
  }
  const [columns, rows] = [closeUp(cells, 0, start), closeUp(cells, 1, start)];
  return levels.map((level, room) => ({ x: columns(room), y: rows(room), level }));
}

/** The rooms' columns or rows without the empty ones, counted from the start's. */
function closeUp(
  cells: ReadonlyMap<number | undefined, Point>,
  side: 0 | 1,
  start: number,
): (room: number) => number {
  const used = [...new Set(Array.from(cells.values(), (cell) => cell[side]))].sort((a, b) => a - b);
  const ranks = new Map<number | undefined, number>(used.map((position, rank) => [position, rank]));
  const rankOf = (room: number): number => ranks.get(cells.get(room)?.[side]) ?? 0;
  return (room) => rankOf(room) - rankOf(start);
}
