import { replyKey } from "../codes/replies";
import { type Code, type Space, spaceOf } from "../codes/space";
import { fullSymmetry, narrow, type Symmetry } from "../codes/symmetry";
import { checkKeys, mustBe } from "../error";
import { type Rules, resolveRules } from "../game/rules";
import { ExactSearch } from "./exact";
import { HeuristicSearch, scaleOf } from "./heuristic";
import { MAX_EXACT_CODES } from "./memory";
import { Meter } from "./meter";
import { MAX_SCANNED, OVERHEAD } from "./scanner";
import { checkStrategy, type Strategy } from "./strategy";

/** A guess, and what to guess after each reply. */
export interface TreeNode {
  /** The code to guess. */
  readonly guess: string;
  /** The next node by "bulls/cows", such as "1/2". The winning reply and impossible ones have none. */
  readonly next: Readonly<Record<string, TreeNode>>;
}

/** A strategy played out against every secret. It is plain JSON. */
export interface Tree {
  /** The version of this shape. */
  readonly format: 1;
  /** The rules, complete. A tree takes no notice of `maxGuesses`. */
  readonly rules: Rules;
  /** The strategy that chose the guesses. */
  readonly strategy: Strategy;
  /** The guesses, winning ones included, summed over every secret. */
  readonly total: number;
  /** The most guesses that any secret takes. */
  readonly worst: number;
  /** How many secrets take 1, 2, 3... guesses, up to `worst`. */
  readonly histogram: readonly number[];
  /** The first guess. */
  readonly root: TreeNode;
}

/** How far a search has come. */
export interface TreeProgress {
  /** From 0 to 1, never going back. For `"optimal"` it is a rough estimate. */
  readonly done: number;
}

/** How to build a tree. */
export interface TreeOptions {
  /** How to choose each guess. */
  readonly strategy: Strategy;
  /** Seconds after which the search gives up, above 0. @defaultValue no limit */
  readonly timeLimit?: number;
  /** Called every few milliseconds, and once with 1 at the end. What it throws ends the search. */
  readonly onProgress?: (progress: TreeProgress) => void;
}

type Growing = { readonly guess: string; readonly next: Record<string, TreeNode> };
type Chooser = (secrets: readonly Code[], symmetry: Symmetry) => Code;

/** Choosing the first optimal guess is all but the whole job. */
const EXACT_SPAN = { from: 0, to: 0.99 };

/**
 * Plays a strategy against every secret. It always searches, and blocks meanwhile: to stay responsive
 * during a long search, run it in a worker.
 * @example
 * ```ts
 * const { total, worst, root } = buildTree(MASTERMIND, { strategy: "minimax" });
 * console.log(total, worst, root.guess); // 5801 5 1122
 * ```
 * @throws {@link index!BullsError | BullsError} `time-limit`, `too-many-codes`, `invalid-rules` or `invalid-argument`.
 */
export function buildTree(rules: Partial<Rules>, options: TreeOptions): Tree {
  checkOptions(options);
  const { strategy, timeLimit, onProgress } = options;
  const meter = new Meter({ seconds: timeLimit, report: onProgress && ((done) => onProgress({ done })) });
  const space =
    strategy === "optimal"
      ? spaceOf(rules, MAX_EXACT_CODES, "the exact search")
      : spaceOf(rules, MAX_SCANNED, "a whole tree");
  const choose = chooserOf(strategy, space, meter);
  const histogram: number[] = [];
  const keys = Array.from({ length: space.win }, (_, reply) => replyKey(reply));
  let total = 0;
  let found = 0;

  function nodeFinding(secret: Code, depth: number): Growing {
    while (histogram.length <= depth) histogram.push(0);
    histogram[depth] = (histogram[depth] as number) + 1;
    meter.reach(found++ / space.size);
    return { guess: space.text(secret), next: {} };
  }

  function grow(secrets: readonly Code[], symmetry: Symmetry, depth: number): TreeNode {
    total += secrets.length;
    if (secrets.length === 1) return nodeFinding(secrets[0] as Code, depth);
    meter.spend(OVERHEAD * secrets.length);
    const guess = choose(secrets, symmetry);
    const parts = space.partition(secrets, guess);
    const node: Growing = parts[space.win]
      ? nodeFinding(guess, depth)
      : { guess: space.text(guess), next: {} };
    let left: Symmetry | undefined;
    for (let reply = 0; reply < space.win; reply++) {
      const part = parts[reply];
      if (!part) continue;
      // Among two secrets the first is guessed, whatever the symmetry.
      if (part.length > 2) left ??= narrow(space, symmetry, guess);
      node.next[keys[reply] as string] = grow(part, left ?? symmetry, depth + 1);
    }
    return node;
  }

  const root = grow(space.all(), fullSymmetry(space), 0);
  onProgress?.({ done: 1 });
  return { format: 1, rules: resolveRules(rules), strategy, total, worst: histogram.length, histogram, root };
}

function chooserOf(strategy: Strategy, space: Space, meter: Meter): Chooser {
  if (strategy === "first") return (secrets) => secrets[0] as Code;
  if (strategy === "optimal") {
    const exact = new ExactSearch(space, meter, space.all(), fullSymmetry(space));
    return (secrets, symmetry) =>
      exact.choose(secrets, symmetry, secrets.length === space.size ? EXACT_SPAN : undefined);
  }
  const heuristic = new HeuristicSearch(space, meter, scaleOf(strategy, space, space.size));
  return (secrets, symmetry) => heuristic.choose(secrets, symmetry);
}

function checkOptions(options: TreeOptions): void {
  checkKeys("invalid-argument", "The options", options, ["strategy", "timeLimit", "onProgress"]);
  const { strategy, timeLimit, onProgress } = options;
  checkStrategy(strategy);
  if (timeLimit !== undefined && !(typeof timeLimit === "number" && timeLimit > 0)) {
    throw mustBe("invalid-argument", "timeLimit", "a number of seconds above 0", timeLimit);
  }
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw mustBe("invalid-argument", "onProgress", "a function", onProgress);
  }
}
