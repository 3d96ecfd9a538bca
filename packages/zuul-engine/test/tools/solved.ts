import { inspect, type World } from "@labs/zuul-engine";
import { type SolveOptions, solve } from "@labs/zuul-engine/tools";
import { expect } from "vitest";
import { replayed } from "./plain-search";

/** Solves, and replays what it is given. */
export function solved(world: World, options?: SolveOptions) {
  const solution = solve(world, options);
  const { walkthrough, deadEnd, seed } = solution;
  if (walkthrough) expect(inspect(replayed(world, walkthrough, seed)).status).toBe("won");
  const stuck = deadEnd && inspect(replayed(world, deadEnd, seed));
  if (stuck) expect(stuck.status).toBe("playing");
  return { ...solution, stuck };
}
