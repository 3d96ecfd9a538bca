import { readFileSync } from "node:fs";
import { createWorld, replay } from "@labs/world-state";
import { expect, test } from "vitest";
import { programFor } from "../src/games/setup";
import { readTake, writeTake } from "../src/games/take";

const sample = (name: string) =>
  readFileSync(new URL(`fixtures/stored/format-1/${name}.json`, import.meta.url), "utf8");

// A recording holds events, so a change to a game's rules would change what it shows.
test.each([
  [
    "pumpkins",
    {
      size: expect.closeTo(0.991 ** 3 * 0.982 ** 3 * 0.96 ** 8 * 1.06 ** 2, 12),
      time: 14,
      difficulty: [0, 0.1, 0.2],
    },
  ],
  [
    "pumpkins-fixed-times",
    { size: expect.closeTo(1.06 * 0.997 ** 140 * 0.991 ** 140 * 0.982 ** 140 * 0.96 ** 10, 12), time: 430 },
  ],
  [
    "snake",
    {
      body: [
        { x: 5, y: 6 },
        { x: 5, y: 7 },
        { x: 5, y: 8 },
      ],
      food: { x: 0, y: 3 },
    },
  ],
  [
    "paint",
    {
      strokes: [
        {
          color: "#2f6fd1",
          points: [
            { x: 100, y: 200 },
            { x: 300, y: 200 },
          ],
        },
      ],
    },
  ],
])("a %s recording of format 1 opens whole and ends as it did", (game, state) => {
  const { setup, recording } = readTake(sample(game));
  expect(replay(createWorld(...programFor(setup)), recording.events).state).toMatchObject(state);
  expect(writeTake(setup, recording)).toBe(sample(game));
});

test("a bare recording is of the pumpkin with fixed times", () => {
  expect(readTake('{"format":1,"events":[]}').setup).toEqual({ game: "pumpkins" });
});

test("a newer format is refused with a message that says so", () => {
  expect(() => readTake('{"format":2,"game":"pong"}')).toThrow(/newer version/);
});
