import type { Code } from "../codes/space";
import type { Symmetry } from "../codes/symmetry";
import { ExactSearch } from "../search/exact";
import { HeuristicSearch, scaleOf } from "../search/heuristic";
import { MAX_EXACT_CODES } from "../search/memory";
import { Meter, OUT_OF_WORK } from "../search/meter";
import type { Heuristic, Strategy } from "../search/strategy";
import { bookGuess } from "./book";
import { type Position, symmetryOf } from "./position";
import { sampleIfNeeded } from "./sample";

/** What the exact search may take on by default, and when it is asked for by name. */
const UNASKED = { secrets: 20, work: 3e5 };
const ASKED = { secrets: 3000, work: 3e8 };

/** A guess, and how it was found. */
export interface Advice {
  readonly guess: Code;
  readonly strategy: Strategy;
  readonly sampled: boolean;
}

/** The guess of a strategy, or without one the best that can be found at once. Some secret must be left. */
export function advise(position: Position, strategy?: Strategy): Advice {
  const { secrets } = position;
  // Among two secrets, every strategy guesses the first.
  if (strategy === "first" || secrets.length <= 2) {
    return { guess: secrets[0] as Code, strategy: strategy ?? "optimal", sampled: false };
  }
  const wantsBest = strategy === undefined || strategy === "optimal";
  const stored = wantsBest ? bookGuess(position) : undefined;
  if (stored !== undefined) return { guess: stored, strategy: "optimal", sampled: false };

  const symmetry = symmetryOf(position);
  if (!wantsBest) return byHeuristic(position, symmetry, strategy);
  return (
    byExactSearch(position, symmetry, strategy ? ASKED : UNASKED) ??
    byHeuristic(position, symmetry, "entropy")
  );
}

function byExactSearch(
  { space, secrets }: Position,
  symmetry: Symmetry,
  most: typeof ASKED,
): Advice | undefined {
  if (secrets.length > most.secrets || space.size > MAX_EXACT_CODES) return undefined;
  try {
    const search = new ExactSearch(space, new Meter({ work: most.work }), secrets, symmetry);
    return { guess: search.choose(secrets, symmetry), strategy: "optimal", sampled: false };
  } catch (error) {
    if (error !== OUT_OF_WORK) throw error;
    return undefined;
  }
}

function byHeuristic(position: Position, symmetry: Symmetry, strategy: Heuristic): Advice {
  const { space, secrets } = position;
  const sample = sampleIfNeeded(position, symmetry);
  const search = new HeuristicSearch(
    space,
    new Meter(),
    scaleOf(strategy, space, (sample?.secrets ?? secrets).length),
  );
  return { guess: search.choose(secrets, symmetry, sample), strategy, sampled: sample !== undefined };
}
