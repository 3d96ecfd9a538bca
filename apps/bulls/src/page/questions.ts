import type { Clue, Rules } from "@labs/bulls-core";
import { candidates, findConflict, review, type Strategy, suggest } from "@labs/bulls-core/solver";

/** A game as the solver is told it. */
export interface Situation {
  readonly rules: Rules;
  readonly clues: readonly Clue[];
  readonly strategy?: Strategy;
}

/** What the clues leave open. */
export interface Survey {
  readonly remaining: number;
  /** For each place, how many of the remaining secrets have each symbol there. */
  readonly places: readonly (readonly number[])[];
  /** The indexes of clues that can't all be true, if no secret remains. */
  readonly conflict: readonly number[];
}

function survey({ rules, clues }: Situation): Survey {
  const secrets = candidates(rules, clues);
  const places = Array.from({ length: rules.length }, (_, place) =>
    [...rules.symbols].map((symbol) => secrets.filter((secret) => secret[place] === symbol).length),
  );
  const conflict = (findConflict(rules, clues) ?? []).map((clue) => clues.indexOf(clue));
  return { remaining: secrets.length, places, conflict };
}

/** All that the page asks of the solver. Only the worker runs these. */
export const QUESTIONS = {
  survey,
  suggest: ({ rules, clues, strategy }: Situation) => suggest(rules, clues, { strategy }),
  review: ({ strategy, ...game }: Situation) => review(game, { strategy }),
};

export type Question = keyof typeof QUESTIONS;
export type Answer<Asked extends Question> = ReturnType<(typeof QUESTIONS)[Asked]>;
