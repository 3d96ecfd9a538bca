import { createWorld, draw, replay, step, type World, type WorldEvent } from "@labs/world-state";
import { imageHeight, imageWidth, toSvg } from "@labs/world-state/image";
import { toRgba } from "@labs/world-state/node";
import { describe, expect, test } from "vitest";
import { FIXED_TIMES, SHRINK_TIMES, shrinkPumpkin } from "../src/games/pumpkins/fixed-times";
import { PUMPKIN, WORRIED_PUMPKIN } from "../src/games/pumpkins/pumpkin";
import { BACKGROUND, HEIGHT, WIDTH } from "../src/games/pumpkins/scenery";
import { INITIAL_WORLD, type Shrinking } from "../src/games/pumpkins/shrinking";
import {
  initialChallenge,
  LEVELS,
  makeDifficulty,
  WITH_DIFFICULTY,
} from "../src/games/pumpkins/with-difficulty";
import { programFor } from "../src/games/setup";

const TICK: WorldEvent = { type: "tick" };
const mouse = (event) => ({ type: "mouse", x: 3, y: 4, event }) as const;
const toTheEnd = <S>(world: World<S>) => replay(world, Array(10_000).fill(TICK));
const start = createWorld(INITIAL_WORLD, FIXED_TIMES);

/** The seconds at which an untouched pumpkin starts to shrink faster. It must shrink on every tick. */
function speedUps(first: World<Shrinking>): number[] {
  const found: number[] = [];
  let lastFactor: number | undefined;
  for (let world = first; !world.stopped; world = step(world, TICK)) {
    const factor = step(world, TICK).state.size / world.state.size;
    expect(factor).toBeLessThan((lastFactor ?? 0.9999) + 1e-9);
    if (lastFactor && factor < lastFactor - 1e-9) found.push(world.state.time / 28);
    lastFactor = factor;
  }
  return found;
}

/** How many columns of the picture hold some of the pumpkin's orange. */
function orangeWidth(state: Shrinking): number {
  const { data, width } = toRgba(FIXED_TIMES.toDraw(state));
  const columns = new Set<number>();
  for (let at = 0; at < data.length; at += 4)
    if (data[at]! > 150 && data[at + 2]! < 50) columns.add((at / 4) % width);
  return columns.size;
}

describe("Program 1", () => {
  test("Part 1: the background is a scene of WIDTH by HEIGHT", () => {
    expect([imageWidth(BACKGROUND), imageHeight(BACKGROUND)]).toEqual([WIDTH, HEIGHT]);
  });

  test("Part 2: the world is a size and a time, and starts as a pumpkin 200 pixels wide", () => {
    expect(start.state).toEqual({ size: 1, time: 0 });
    expect([PUMPKIN, WORRIED_PUMPKIN].map(imageWidth)).toEqual([200, 200]);
  });

  test("render draws a pumpkin whose scale depends on the state", () => {
    expect(orangeWidth({ size: 1, time: 0 })).toBeCloseTo(200, -1);
    expect(orangeWidth({ size: 0.5, time: 10 })).toBeCloseTo(100, -1);
  });

  test("Steps 1 and 2: each tick adds 1 to the time and shrinks the pumpkin, faster past each of three times", () => {
    expect(shrinkPumpkin({ size: 0.5, time: 10 }).time).toBe(11);
    expect(speedUps(start)).toEqual(SHRINK_TIMES);
  });

  test.each([0.01, 1, 50])('Step 3: "button-down" makes a pumpkin of size %d slightly larger', (size) => {
    const { state } = step(createWorld({ size, time: 7 }, FIXED_TIMES), mouse("button-down"));
    expect(state.time).toBe(7);
    expect(state.size).toBeGreaterThan(size);
    expect(state.size).toBeLessThan(size * 1.1);
  });

  test.each(["button-up", "drag", "move", "enter", "leave"])('Step 3: "%s" is ignored', (event) => {
    expect(step(start, mouse(event)).state).toBe(start.state);
  });

  test("the game stops when the pumpkin is under a pixel wide, and shows how long the player lasted", () => {
    const end = toTheEnd(start);
    expect(end.stopped).toBe(true);
    expect(end.state.size * 200).toBeLessThan(1);
    expect(end.lastRunning!.size * 200).toBeGreaterThanOrEqual(1);
    expect(toSvg(draw(end))).toContain(`You lasted ${(end.ticks / 28).toFixed(1)} seconds`);
  });
});

describe("Program 2", () => {
  test("the Difficulty in the state takes the place of the constants", () => {
    const world = createWorld(initialChallenge([1, 2, 3]), WITH_DIFFICULTY);
    expect(speedUps(world)).toEqual([1, 2, 3]);
    expect(replay(world, [TICK, mouse("button-down")]).state.difficulty).toEqual([1, 2, 3]);
  });

  test.each([
    [[1, 1, 2]],
    [[1, 3, 2]],
    [[3, 2, 1]],
    [[1, 2]],
    [[-1, 2, 3]],
    [[1, 2, Number.NaN]],
    [["1", "2", "3"]],
    [null],
  ])("a Difficulty is three successively larger times, so %j is refused", (times) =>
    expect(() => makeDifficulty(times)).toThrow(/time/),
  );

  test("easy lasts longer than normal, and normal longer than hard", () => {
    const [easy, normal, hard] = Object.values(LEVELS).map(
      (level) => toTheEnd(createWorld(initialChallenge(level), WITH_DIFFICULTY)).ticks,
    );
    expect(easy).toBeGreaterThan(normal!);
    expect(normal).toBeGreaterThan(hard!);
  });
});

test.each([undefined, LEVELS.hard])(
  "the space bar gives one growth a press, however long it is held",
  (difficulty) => {
    const world = createWorld(...programFor({ game: "pumpkins", difficulty })) as World<Shrinking>;
    const [down, up, click] = [
      { type: "key", key: " " },
      { type: "release", key: " " },
      mouse("button-down"),
    ] as const;
    expect(replay(world, [down, TICK, down, down, up, { type: "key", key: "a" }, down]).state.size).toBe(
      replay(world, [click, TICK, click]).state.size,
    );
  },
);
