import type { ItemDefinition, RoomDefinition, WorldDefinition } from "@labs/zuul-engine";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

const WAYS = [
  ["north", "south"],
  ["east", "west"],
  ["northeast", "southwest"],
  ["northwest", "southeast"],
].flatMap(([a = "", b = ""]) => [[a, b] as const, [b, a] as const]);

/** The size of a lock-and-key world, and what to add to it. */
export interface Variant {
  readonly doors?: number;
  readonly roomsPerWing?: number;
  readonly junk?: number;
  readonly seed?: number;
  /** Keys weigh 1, other things up to 3, and the player can carry this much. */
  readonly maxWeight?: number;
  /** The key to the last door lies in a dark room, and there is a lamp. */
  readonly dark?: boolean;
  readonly cat?: boolean;
  /** Every tenth piece of junk is a box or a tray. */
  readonly boxes?: boolean;
  /** There is no way back from the wing in the middle. */
  readonly trapdoor?: boolean;
  /** The key to the last door lies behind it. */
  readonly isBroken?: boolean;
}

/** Wings of rooms behind locked doors. Each key lies in some earlier wing, and the crown in the last. */
export function lockWorld(variant: Variant = {}): WorldDefinition {
  const { doors = 20, roomsPerWing = 200 / 21, junk = 100, seed = 1, maxWeight } = variant;
  const random = xoroshiro128plus(seed);
  const below = (count: number): number => uniformInt(random, 0, count - 1);
  const firstOf = (wing: number): number => Math.round(wing * roomsPerWing);
  const weighing = (weight: number): ItemDefinition => (maxWeight === undefined ? {} : { weight });
  const exits = Array.from(
    { length: firstOf(doors + 1) },
    (): Record<string, { to: string; door?: string }> => ({}),
  );
  const items: Record<string, ItemDefinition> = {};
  for (let wing = 0; wing <= doors; wing++) {
    for (let room = Math.max(1, firstOf(wing)); room < firstOf(wing + 1); room++) {
      const isGate = room === firstOf(wing);
      const from = isGate ? room - 1 : Math.max(firstOf(wing), room - 1 - below(3));
      const [there = "", back = ""] = WAYS.find(([way]) => !exits[from]?.[way]) ?? [];
      const door = isGate ? { door: `door-${wing}` } : {};
      Object.assign(exits[from] ?? {}, { [there]: { to: `room-${room}`, ...door } });
      if (!(variant.trapdoor && isGate && wing === Math.ceil(doors / 2)))
        Object.assign(exits[room] ?? {}, { [back]: { to: `room-${from}`, ...door } });
    }
    if (wing === 0) continue;
    const least = firstOf(Math.max(0, wing - 4));
    const at = variant.isBroken && wing === doors ? firstOf(wing) : least + below(firstOf(wing) - least);
    items[`door-${wing}`] = { door: true, locked: true, key: `key-${wing}` };
    items[`key-${wing}`] = { in: `room-${at}`, ...weighing(1) };
  }
  for (let at = 0; at < junk; at++) {
    const kind =
      variant.boxes && at % 10 === 0
        ? at % 20 === 0
          ? { container: true, open: false }
          : { surface: true }
        : {};
    items[`junk-${at}`] = { in: `room-${below(exits.length)}`, ...weighing(1 + below(3)), ...kind };
  }
  items.crown = { in: `room-${exits.length - 1}`, ...weighing(2) };
  if (variant.dark) items.lamp = { in: "room-2", light: true, switchable: true, ...weighing(1) };
  const darkRoom = variant.dark ? items[`key-${doors}`]?.in : undefined;
  const rooms = exits.map((ways, at): [string, RoomDefinition] => [
    `room-${at}`,
    { description: `in room ${at}`, exits: ways, dark: darkRoom === `room-${at}` },
  ]);
  return {
    format: 1,
    title: "Locks",
    start: "room-0",
    player: maxWeight === undefined ? {} : { maxWeight },
    win: { when: { carrying: "crown", ...(variant.trapdoor ? {} : { room: "room-0" }) } },
    rooms: Object.fromEntries(rooms),
    items,
    characters: variant.cat ? { cat: { in: "room-1", moves: "wander" } } : {},
  };
}
