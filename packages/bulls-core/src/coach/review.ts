import { type Code, spaceOf } from "../codes/space";
import { mustBe } from "../error";
import type { Rules } from "../game/rules";
import type { Clue } from "../game/score";
import type { Strategy } from "../search/strategy";
import { advise } from "./advice";
import { advance, type Position, positionAfter, readClues, solvable } from "./position";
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
  /** The best guess in its place. */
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
  let best: Alternative | undefined;
  return steps.map((step, index) => {
    const before = position;
    position = solvable(advance(before, step));
    // A guess that taught nothing leaves the same choice as before.
    if (best?.remaining !== before.secrets.length) best = alternativeIn(before, strategy);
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

function alternativeIn(position: Position, strategy?: Strategy): Alternative {
  const advice = advise(position, strategy);
  return { ...spellOut(position, advice), expectedBits: expectedBits(position, advice.guess) };
}

function expectedBits({ space, secrets }: Position, guess: Code): number {
  const shares = space
    .partition(secrets, guess)
    .flatMap((part) => (part ? part.length / secrets.length : []));
  return shares.reduce((bits, share) => bits + share * Math.log2(1 / share), 0);
}
