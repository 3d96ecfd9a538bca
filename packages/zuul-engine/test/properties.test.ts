import {
  type Game,
  inspect,
  loadWorld,
  overview,
  play,
  restore,
  save,
  startGame,
  ZuulError,
} from "@labs/zuul-engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fixture } from "./playing";

const LIMIT = 5;
const world = loadWorld(
  fixture("manor/manor.yaml")
    .replace("maxWeight: 1000", `maxWeight: ${LIMIT}`)
    .replace("pronoun: she,", "pronoun: she, moves: wander,"),
);

const oneOf = (words: string) => fc.constantFrom(...words.split("|"));
const noun = oneOf(
  "all|it|them|him|lamp|lanp|hat|basket|box|key|iron key|coin|two coins|apple|jar|biscuit|door|bench|butler|me|all but key|frob",
);
const command = fc.oneof(
  oneOf("n|s|e|w|u|d|sw|ne|nw|in|out|back|go to hall|g|undo|iron|red|both|oops hat|take|put|give|i|look"),
  fc
    .tuple(oneOf("take|take|drop|open|close|wear|remove|eat|turn on|x|unlock|empty|search"), noun)
    .map((words) => words.join(" ")),
  fc
    .tuple(oneOf("put|give|take|lock"), noun, oneOf("in|on|to|from|with|and"), noun)
    .map((words) => words.join(" ")),
);
const lines = fc.array(
  fc.array(command, { minLength: 1, maxLength: 2 }).map((parts) => parts.join(". ")),
  { minLength: 10, maxLength: 40 },
);

/** Checks a rule about each line of many random games. */
function eachLine(check: (before: Game, line: string, after: Game) => void, numRuns = 100) {
  fc.assert(
    fc.property(lines, fc.nat(), (typed, seed) => {
      let { game } = startGame(world, { seed });
      for (const line of typed) {
        const next = play(game, line).game;
        check(game, line, next);
        game = next;
      }
    }),
    { seed: 3, numRuns },
  );
}

test("no line of input throws, and each gets an answer", () => {
  const word = fc.oneof(
    command,
    noun,
    oneOf(".|,|and|then|except|of|the|0|2nd|=gold|__proto__|constructor|{item}|please|ask"),
    fc.string({ unit: "binary", maxLength: 4 }),
  );
  fc.assert(
    fc.property(fc.array(fc.array(word, { maxLength: 6 }), { minLength: 4 }), (typed) => {
      let { game } = startGame(world, { seed: 1 });
      for (const words of typed) {
        const turn = play(game, words.join(" "));
        expect(turn.text).toMatch(/\S/);
        game = turn.game;
      }
    }),
    { seed: 3, numRuns: 200 },
  );
});

test("every item is in exactly one place, and the limit is never exceeded by taking", () => {
  eachLine((_, __, game) => {
    const { locations, weight, worn } = inspect(game);
    for (const start of Object.keys(locations)) {
      const chain = [start];
      for (let id = locations[start]; id && chain.length < 40; id = locations[id]) chain.push(id);
      expect(new Set(chain).size).toBe(chain.length);
    }
    const inHand = overview(game).inventory.filter(({ holder }) => holder === "player");
    expect(inHand.map(({ id }) => id)).toEqual(
      Object.keys(locations).filter((id) => locations[id] === "player"),
    );
    expect(weight).toBeLessThanOrEqual(LIMIT);
    expect(worn.filter((id) => locations[id] !== "player")).toEqual([]);
  }, 50);
});

test("undo restores the state before, and a line that takes no turn changes nothing", () => {
  eachLine((before, line, game) => {
    if (/undo/.test(line) || play(before, line).events.some(({ type }) => type === "undone")) return;
    const isFree = inspect(game).turns === inspect(before).turns;
    expect(inspect(isFree ? game : play(game, "undo").game)).toEqual(inspect(before));
  });
});

test("save then restore changes nothing", () => {
  eachLine((before, line, game) => {
    const restored = restore(world, save(before, { undo: Infinity }));
    expect(save(restored)).toBe(save(before));
    const turn = play(restored, line);
    expect([turn.text, save(turn.game)]).toEqual([play(before, line).text, save(game)]);
  }, 50);
});

test("play never mutates its argument", () => {
  const freeze = (value: unknown): void => {
    if (typeof value !== "object" || value === null || Object.isFrozen(value)) return;
    Object.freeze(value);
    for (const key of Reflect.ownKeys(value)) freeze(Reflect.get(value, key));
  };
  eachLine((before, line, game) => {
    freeze(game);
    const stored = save(before);
    play(before, line);
    expect(save(before)).toBe(stored);
  }, 50);
});

test("a save with a changed character is refused with a ZuulError, or else can be played", () => {
  const stored = save(
    ["take all", "n", "open box", "take key"].reduce(
      (game, line) => play(game, line).game,
      startGame(world, { seed: 1 }).game,
    ),
  );
  for (let at = 0; at < stored.length; at++) {
    for (const letter of '9x"') {
      let game: Game;
      try {
        game = restore(world, stored.slice(0, at) + letter + stored.slice(at + 1));
      } catch (error) {
        expect(error).toBeInstanceOf(ZuulError);
        continue;
      }
      expect(play(game, "iron. drop it. back. undo. g").text).not.toBe("");
    }
  }
});

test("a world file with a line missing or moved loads, or is refused with a ZuulError", () => {
  const source = fixture("stored/format-1/world.yaml").split("\n");
  const place = fc.nat(source.length - 1);
  fc.assert(
    fc.property(place, place, fc.boolean(), (from, to, isKept) => {
      const text = source
        .toSpliced(from, 1)
        .toSpliced(to, 0, isKept ? (source[from] ?? "") : "")
        .join("\n");
      try {
        play(startGame(loadWorld(text)).game, "take all. n. ring bell. give bun");
      } catch (error) {
        expect(error).toMatchObject({ code: "invalid-world" });
      }
    }),
    { seed: 3, numRuns: 200 },
  );
});
