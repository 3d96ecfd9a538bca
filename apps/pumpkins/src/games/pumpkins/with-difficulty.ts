// Program 2: the three times are a Difficulty, which is part of the state.
import type { Handlers } from "@labs/world-state";
import { FIXED_TIMES, SHRINK_TIMES, shrinkBy } from "./fixed-times";
import { INITIAL_WORLD, type Shrinking } from "./shrinking";

/** Three increasing times in seconds, past each of which the pumpkin shrinks faster. */
export type Difficulty = readonly [number, number, number];

export interface Challenge extends Shrinking {
  readonly difficulty: Difficulty;
}

export const LEVELS = {
  easy: [10, 25, 45],
  normal: SHRINK_TIMES,
  hard: [2, 5, 8],
} as const satisfies Record<string, Difficulty>;

/** The times as a Difficulty. Throws if they are not one. */
export function makeDifficulty(times: unknown): Difficulty {
  if (
    !Array.isArray(times) ||
    times.length !== 3 ||
    !times.every((time) => Number.isFinite(time) && time >= 0)
  ) {
    throw new Error("A difficulty is three times in seconds, each 0 or more.");
  }
  const [first, second, third] = times;
  if (first < second && second < third) return [first, second, third];
  throw new Error(`Each time must be later than the one before, but they are ${times.join(", ")}.`);
}

export function initialChallenge(difficulty: Difficulty): Challenge {
  return { ...INITIAL_WORLD, difficulty: makeDifficulty(difficulty) };
}

export const WITH_DIFFICULTY: Handlers<Challenge> = {
  ...FIXED_TIMES,
  onTick: (world) => shrinkBy(world, world.difficulty),
};
