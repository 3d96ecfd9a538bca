import { type Code, spaceOf } from "../codes/space";
import { mapping } from "../codes/symmetry";
import { mustBe } from "../error";
import type { Rules } from "../game/rules";
import type { Clue } from "../game/score";
import { type Advice, advise } from "./advice";
import { advance, type Position, positionAfter, readClues, solvable, symmetryOf } from "./position";
import { type Suggestion, type SuggestOptions, spellOut, strategyOf } from "./suggest";

/** What {@link suggest} would have guessed. */
export interface Alternative extends Suggestion {
  /** The information that it gives on average. An optimal guess need not give the most. */
  readonly expectedBits: number;
}

/** How good one guess was. Information is in bits: each halves the secrets that are left. */
export interface ReviewedGuess extends Clue {
  /** How many secrets fitted the clues before it. */
  readonly before: number;
  /** How many fitted after its reply. */
  readonly after: number;
  /** The information that its reply gave, luck included. */
  readonly bits: number;
  /** The information that it gives on average over the secrets that were left, luck aside. */
  readonly expectedBits: number;
  /** The earlier clues, by index from 0, that had ruled it out as the secret. A good probe has some too. */
  readonly ignored: readonly number[];
  /** The best guess in its place: the guess itself, if it is seen to be as good as the solver's. */
  readonly best: Alternative;
}

/** The parts of a game that a review reads. A `Game` and a `GameView` both have them. */
export interface Reviewable {
  /** Where they differ from the classic rules. */
  readonly rules: Partial<Rules>;
  /** The guesses with their replies, oldest first. */
  readonly clues: readonly Clue[];
}

/**
 * Judges each guess of a game, finished or not, by what the player could know when they made it.
 * The options choose the alternatives, as they do for {@link suggest}.
 * @example
 * ```ts
 * const [first] = review({ rules: CLASSIC, clues: [{ guess: "4089", bulls: 0, cows: 0 }] });
 * console.log(first?.before, first?.after, first?.bits.toFixed(1)); // 5040 360 3.8
 * ```
 * @throws {@link index!BullsError | BullsError} `no-candidates` if the clues conflict; also `too-many-codes`,
 * `invalid-game`, `invalid-rules`, `invalid-clue` or `invalid-argument`.
 */
export function review(game: Reviewable, options: SuggestOptions = {}): ReviewedGuess[] {
  const strategy = strategyOf(options);
  if (!game?.rules) throw mustBe("invalid-game", "The game", "an object with rules and clues", game);
  const space = spaceOf(game.rules);
  const steps = readClues(space, game.clues);
  let position = positionAfter(space, []);
  let advice: Advice | undefined;
  return steps.map((step, index) => {
    const before = position;
    position = solvable(advance(before, step));
    advice ??= advise(before, strategy);
    const best = alternativeTo(step.guess, before, advice);
    // After a guess that taught nothing, the same advice holds.
    if (position.secrets.length < before.secrets.length) advice = undefined;
    const { bulls, cows } = game.clues[index] as Clue;
    return {
      guess: space.text(step.guess),
      bulls,
      cows,
      before: before.secrets.length,
      after: position.secrets.length,
      bits: Math.log2(before.secrets.length / position.secrets.length),
      expectedBits: expectedBits(before, step.guess),
      ignored: before.steps.flatMap(({ guess, reply }, at) =>
        space.reply(guess, step.guess) === reply ? [] : at,
      ),
      best,
    };
  });
}

// Of equally good guesses the player's own is named, lest 0123 seem a better opening than 1234.
function alternativeTo(played: Code, position: Position, advice: Advice): Alternative {
  const guess = isAsGood(played, position, advice) ? played : advice.guess;
  return { ...spellOut(position, { ...advice, guess }), expectedBits: expectedBits(position, guess) };
}

function isAsGood(played: Code, position: Position, { guess, strategy }: Advice): boolean {
  const { space, secrets } = position;
  if (strategy === "first" || secrets.includes(played) !== secrets.includes(guess)) return false;
  const sizes = partSizes(position, guess);
  if (sizes.join() !== partSizes(position, played).join()) return false;
  // Sizes are all that a heuristic sees, and all that there is to the cost of one or two secrets.
  if (strategy !== "optimal" || sizes.every((size) => size <= 2)) return true;
  return mapping(space, symmetryOf(position), guess, played).length > 0;
}

function partSizes({ space, secrets }: Position, guess: Code): number[] {
  return space
    .partition(secrets, guess)
    .flatMap((part) => part?.length ?? [])
    .sort((a, b) => a - b);
}

function expectedBits(position: Position, guess: Code): number {
  const all = position.secrets.length;
  return partSizes(position, guess).reduce((bits, size) => bits + (size / all) * Math.log2(all / size), 0);
}
