import { createSlot, type Slot } from "@labs/app-kit/page";
import { type Game, restore, save, type World } from "@labs/zuul-engine";
import { FORMAT, openStored } from "../stored";
import type { Entry, Shelf, Sitting } from "./sitting";

const KEPT_ENTRIES = 200;
const KEPT_UNDO = 50;

const keyOf = (...parts: string[]): string =>
  ["zuul", ...parts.map((part) => JSON.stringify(part))].join(":");

const isEntry = ({ command, text }: Entry): boolean =>
  typeof text === "string" && (command === null || typeof command === "string");

/** The game in progress, with the end of its transcript. */
export function autosaveOf(world: World): Slot<Sitting> {
  return createSlot({
    key: keyOf(world.id),
    what: "game",
    encode: ({ game, log }) =>
      JSON.stringify({
        format: FORMAT,
        save: save(game, { undo: KEPT_UNDO }),
        log: log.slice(-KEPT_ENTRIES),
      }),
    decode(text: string): Sitting {
      const stored = openStored<{ save: string; log: Entry[] }>(text, ({ log }) => log.every(isEntry));
      return { game: restore(world, stored.save), log: stored.log };
    },
  });
}

/** The saves that the player makes by name. */
export function shelfOf(world: World): Shelf {
  const slot = (name: string): Slot<Game> =>
    createSlot({
      key: keyOf(world.id, name.toLowerCase()),
      what: "save",
      encode: (game) => save(game),
      decode: (text) => restore(world, text),
    });
  return {
    get: (name) => slot(name).read(),
    put(name: string, game: Game): boolean {
      const place = slot(name);
      place.write(game);
      const kept = place.read();
      return kept !== undefined && save(kept, { undo: 0 }) === save(restore(world, save(game)), { undo: 0 });
    },
  };
}
