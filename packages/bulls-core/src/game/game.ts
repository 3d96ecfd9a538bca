import { BullsError, checkKeys, mustBe } from "../error";
import { type Refusal, readCode } from "./code";
import { type Rules, resolveRules } from "./rules";
import { type Clue, score } from "./score";
import { drawSecret } from "./secret";

/** All that the player may know of a game. */
export interface GameView {
  /** The rules, complete. */
  readonly rules: Rules;
  /** The guesses so far with their replies, oldest first. */
  readonly clues: readonly Clue[];
  /** Whether the game goes on, and if not, how it ended. */
  readonly status: "playing" | "won" | "lost";
}

/** A game at one moment. It is plain JSON, and no function changes it. */
export interface Game extends GameView {
  /** The version of this shape. Every later release opens it. */
  readonly format: 1;
  /** The code to find. */
  readonly secret: string;
}

/** How to start a game. */
export interface GameOptions {
  /** Where they differ from {@link CLASSIC}. */
  readonly rules?: Partial<Rules>;
  /** A legal code. @defaultValue one drawn evenly from all legal codes */
  readonly secret?: string;
  /** The same seed and rules draw the same secret on any machine. @defaultValue one from `crypto` */
  readonly seed?: number | string;
}

/** A guess that counted. */
export interface Accepted {
  /** Tells a success from a refusal. */
  readonly ok: true;
  /** The game after the guess. */
  readonly game: Game;
  /** The guess, in the rules' own symbols, with its reply. */
  readonly clue: Clue;
}

/** What came of a guess. */
export type GuessResult = Accepted | Refusal;

/**
 * Starts a game.
 * @example
 * ```ts
 * createGame();
 * createGame({ rules: MASTERMIND, seed: "2031-05-17" }); // the same puzzle for everyone
 * ```
 * @throws {@link BullsError} `invalid-rules`, `invalid-secret` or `invalid-argument`.
 */
export function createGame(options: GameOptions = {}): Game {
  checkKeys("invalid-argument", "The options", options, ["rules", "secret", "seed"]);
  const rules = resolveRules(options.rules);
  const { seed = crypto.getRandomValues(new Uint32Array(4)).join() } = options;
  if (typeof seed !== "string" && !Number.isFinite(seed)) {
    throw mustBe("invalid-argument", "The seed", "a number or a string", seed);
  }
  const { secret = drawSecret(rules, seed) } = options;
  if (typeof secret !== "string") throw mustBe("invalid-secret", "The secret", "a string", secret);
  const code = readCode(rules, secret, "The secret");
  if ("ok" in code) throw new BullsError("invalid-secret", `${code.message}.`);
  return { format: 1, rules, secret: code.join(""), clues: [], status: "playing" };
}

/**
 * Plays what the player typed. Spaces are ignored, and so is letter case unless the symbols differ by it.
 * @example
 * ```ts
 * const result = guess(createGame({ secret: "1958" }), "1876");
 * console.log(result.ok ? result.clue : result.message); // { guess: "1876", bulls: 1, cows: 1 }
 * ```
 * @throws {@link BullsError} `invalid-game`, `newer-format` or `invalid-argument`. A player's mistake is returned.
 */
export function guess(game: Game, text: string): GuessResult {
  checkGame(game);
  if (typeof text !== "string") throw mustBe("invalid-argument", "The guess", "a string", text);
  if (game.status !== "playing") return { ok: false, reason: "over", message: "The game is over" };
  const rules = resolveRules(game.rules);
  const code = readCode(rules, text, "Your guess");
  if ("ok" in code) return code;

  const guessed = code.join("");
  const clue = { guess: guessed, ...score(game.secret, guessed) };
  const clues = [...game.clues, clue];
  const unsolved = clues.length < (rules.maxGuesses ?? Infinity) ? "playing" : "lost";
  return { ok: true, game: { ...game, clues, status: clue.bulls === rules.length ? "won" : unsolved }, clue };
}

/**
 * The game without its secret, safe to send to the player. It also checks a game that comes from storage.
 * @example
 * ```ts
 * JSON.stringify(viewGame(createGame())); // {"rules":{...},"clues":[],"status":"playing"}
 * ```
 * @throws {@link BullsError} `invalid-game`, `newer-format`, `invalid-rules` or `invalid-secret`.
 */
export function viewGame(game: Game): GameView {
  checkGame(game);
  const start = createGame({ rules: game.rules, secret: game.secret });
  for (const clue of game.clues) {
    const replayed = guess(start, String(clue?.guess));
    if (!replayed.ok || replayed.clue.bulls !== clue.bulls || replayed.clue.cows !== clue.cows) {
      throw mustBe("invalid-game", "Each clue", "true of the secret", clue?.guess);
    }
  }
  return { rules: start.rules, clues: game.clues, status: game.status };
}

function checkGame(game: Game): void {
  const { format, rules, secret, clues, status } = game ?? {};
  if (format > 1)
    throw new BullsError("newer-format", `The game has the newer format ${format}. Update to open it.`);
  const whole =
    rules && typeof secret === "string" && Array.isArray(clues) && /^(playing|won|lost)$/.test(status);
  if (format !== 1 || !whole) throw mustBe("invalid-game", "The game", "a whole one from createGame", game);
}
