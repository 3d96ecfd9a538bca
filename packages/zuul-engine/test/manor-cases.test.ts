import { type Inspection, inspect, play, restore, save, startGame } from "@labs/zuul-engine";
import { describe, expect, test } from "vitest";
import { fixture, manor } from "./playing";

const START = inspect(startGame(manor).game).locations;

// The coins are interchangeable: only how many are in each place counts.
function comparable({ room, locations, open, locked, on, worn }: Inspection) {
  const places = Object.entries({ ...START, ...locations }).map(
    ([id, holder]) => `${id.replace(/^coin-\d$/, "coin")}: ${holder}`,
  );
  return { room, places: places.sort(), open, locked, on, worn };
}

describe.each(["parser", "parser-beyond", "parser-more"])("the cases of %s.jsonl", (name) => {
  const cases = fixture(`manor/${name}.jsonl`)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

  test.each(cases)(
    "$id ends in its recorded state, also with a save between any two lines",
    ({ commands, state }) => {
      let { game } = startGame(manor, { seed: 1 });
      let stored = save(game);
      for (const line of commands) {
        game = play(game, line).game;
        stored = save(play(restore(manor, stored), line).game);
      }
      expect(comparable(inspect(game)), commands.join(" | ")).toEqual(comparable(state));
      expect(inspect(restore(manor, stored))).toEqual(inspect(game));
    },
  );
});
