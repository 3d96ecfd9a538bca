import { wrongArgument } from "../../error";
import { startGame } from "../../game/play";
import { sessionOf, storyOf, type World } from "../../game/session";
import { Budget, OutOfTime, type SolveProgress } from "./budget";
import { type Findings, Inquiry } from "./inquiry";
import type { Care } from "./relevance";
import { Survey } from "./survey";

/** "yes" and "no" are proven. "unknown" comes with a reason. */
export type Verdict = "yes" | "no" | "unknown";

/** Options of {@link solve}. */
export interface SolveOptions {
  /** The seed of the game to reason about. @defaultValue 1 */
  readonly seed?: number | string;
  /** Seconds after which what is not yet proven is "unknown", above 0. @defaultValue 60 */
  readonly timeLimit?: number;
  /** Called at the start and then about twenty times a second. What it throws ends the search. */
  readonly onProgress?: (progress: SolveProgress) => void;
}

/** What {@link solve} has proven. */
export interface Solution {
  /** Whether some lines win the game. */
  readonly winnable: Verdict;
  /** Such lines, if `winnable` is "yes". */
  readonly walkthrough: string[] | null;
  /** Whether some lines lead to a game that goes on but can no longer be won, `undo` and `restore` aside. */
  readonly canGetStuck: Verdict;
  /** Such lines, if `canGetStuck` is "yes". There are none to type if the game can't be won at all. */
  readonly deadEnd: string[] | null;
  /** The seed to give `startGame` to replay the lines. */
  readonly seed: number | string;
  /** True if chance has no bearing on the end of the game, so that both verdicts hold for every seed. */
  readonly everySeed: boolean;
  /** Why a verdict is "unknown". */
  readonly reason?: string;
}

/**
 * Proves whether a world can be won, and whether a player can get stuck in it.
 * @example
 * ```ts
 * import { loadWorld } from "@labs/zuul-engine";
 *
 * const world = loadWorld(`
 * format: 1
 * title: The Pit
 * start: hall
 * win: { when: { room: garden } }
 * rooms:
 *   hall: { description: in a hall, exits: { north: garden, down: pit } }
 *   garden: { description: in a garden }
 *   pit: { description: in a pit }
 * `);
 * const { walkthrough, deadEnd } = solve(world); // ["go north"] and ["go down"]
 * ```
 * @throws {@link index!ZuulError | ZuulError} `invalid-argument`.
 */
export function solve(world: World, options: SolveOptions = {}): Solution {
  const survey = new Survey(storyOf(world, "solve"));
  const { seed = 1, timeLimit = 60, onProgress } = checked(options);
  const { state } = sessionOf(startGame(world, { seed }).game, "solve");
  const budget = new Budget(timeLimit, onProgress);
  const findings: Findings = { obstacles: new Set() };
  const inquiry = (care: Care): Inquiry => new Inquiry(world, survey, care, state, budget, findings);
  const { codeVerbs } = survey;
  const first = inquiry("lenient");

  let isLate = false;
  try {
    if (codeVerbs.length > 0) {
      first.findWin(0.5);
      if (!findings.walkthrough) inquiry("all").findWin(1);
    } else first.prove();
    if (first.needsCare) inquiry("strict").prove();
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
    isLate = true;
  }
  const { walkthrough = null, deadEnd = null, isSafe, obstacles } = findings;
  const winnable = walkthrough ? "yes" : deadEnd?.length === 0 ? "no" : "unknown";
  const canGetStuck = deadEnd ? "yes" : isSafe ? "no" : "unknown";
  const everySeed = codeVerbs.length === 0 && !first.widest.hasChance;
  const solution = { winnable, walkthrough, canGetStuck, deadEnd, seed, everySeed } as const;
  if (winnable !== "unknown" && canGetStuck !== "unknown") return solution;
  const reason =
    codeVerbs.length > 0
      ? `The prover can't see all that verbs written in TypeScript may do: ${codeVerbs.map((verb) => `"${verb}"`).join(", ")}.`
      : `${isLate ? `The time limit of ${timeLimit} s ran out` : "The search could not be finished"}${obstacles.size > 0 ? `: ${[...obstacles].join("; ")}` : ""}.`;
  return { ...solution, reason };
}

function checked(options: SolveOptions): SolveOptions {
  if (typeof options !== "object" || options === null)
    throw wrongArgument("solve: the options", "an object", options);
  const { seed, timeLimit, onProgress } = options;
  if (seed !== undefined && typeof seed !== "string" && !Number.isFinite(seed))
    throw wrongArgument("solve: the seed", "a number or a string", seed);
  if (timeLimit !== undefined && !(typeof timeLimit === "number" && timeLimit > 0))
    throw wrongArgument("solve: timeLimit", "a number of seconds above 0", timeLimit);
  if (onProgress !== undefined && typeof onProgress !== "function")
    throw wrongArgument("solve: onProgress", "a function", onProgress);
  return options;
}
