import type { Model } from "../../world/model";

/** A step or a place on the grid: columns to the east, rows to the south. */
export type Point = readonly [x: number, y: number];

export const moved = ([x, y]: Point, [dx, dy]: Point, times = 1): Point => [x + dx * times, y + dy * times];

export const BEARINGS: ReadonlyMap<string, Point> = new Map<string, Point>([
  ["north", [0, -1]],
  ["south", [0, 1]],
  ["east", [1, 0]],
  ["west", [-1, 0]],
  ["northeast", [1, -1]],
  ["northwest", [-1, -1]],
  ["southeast", [1, 1]],
  ["southwest", [-1, 1]],
]);

export const CLIMBS: ReadonlyMap<string, number> = new Map([
  ["up", 1],
  ["down", -1],
]);

/** What an exit says about where two rooms lie, seen from either end. Rooms go by their index. */
export interface Tie {
  readonly from: number;
  readonly to: number;
  readonly bearing: Point | undefined;
  readonly climb: number;
  /** How far to trust it, 0 being the most: exits that the way back agrees with come first. */
  readonly rank: number;
}

const RANKS = 6;

/** Each room's ties. */
export function tiesOf({ rooms }: Model): Tie[][] {
  const ties: Tie[][] = Array.from(rooms, () => []);
  const exits = [...rooms.values()].flatMap(({ index: from, exits }) =>
    exits.map(({ key, to }) => ({
      from,
      to: rooms.get(to)?.index ?? from,
      bearing: BEARINGS.get(key),
      climb: CLIMBS.get(key) ?? 0,
    })),
  );
  const written = new Set(exits.map(nameOf));
  for (const exit of exits) {
    const { from, to, bearing, climb } = exit;
    if (from === to) continue;
    const back = { from: to, to: from, bearing: bearing && opposite(bearing), climb: -climb };
    const rank = (bearing ? 0 : climb ? 1 : 4) + (written.has(nameOf(back)) ? 0 : bearing || climb ? 2 : 1);
    ties[from]?.push({ ...exit, rank });
    ties[to]?.push({ ...back, rank });
  }
  return ties;
}

const nameOf = ({ from, to, bearing, climb }: Omit<Tie, "rank">): string =>
  `${from} ${to} ${bearing} ${climb}`;

const opposite = ([x, y]: Point): Point => [-x, -y];

/** The ties by which each room not yet in `reached` is first reached, always by the most trusted one. */
export function spread(start: number, tiesAt: (room: number) => readonly Tie[], reached: Set<number>): Tie[] {
  const queues = Array.from({ length: RANKS }, () => ({ ties: [] as Tie[], next: 0 }));
  const tree: Tie[] = [];
  const reach = (room: number): void => {
    reached.add(room);
    for (const tie of tiesAt(room)) queues[tie.rank]?.ties.push(tie);
  };
  reach(start);
  for (;;) {
    const queue = queues.find(({ ties, next }) => next < ties.length);
    const tie = queue?.ties[queue.next++];
    if (!tie) return tree;
    if (reached.has(tie.to)) continue;
    tree.push(tie);
    reach(tie.to);
  }
}
