import {
  BullsError,
  CLASSIC,
  type Clue,
  createGame,
  guess,
  MASTERMIND,
  type Rules,
  score,
} from "@labs/bulls-core";
import { candidates, STRATEGIES, suggest } from "@labs/bulls-core/solver";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { allCodes, clueFor, fitting, partsOf, plainGuess, plainOptimum } from "./plain-solver";
import { anyGame, smallRules } from "./small-rules";

/** The guesses that it takes to find each of the secrets by following `suggest`, which must call all optimal. */
function playAll(rules: Rules, secrets: string[], clues: Clue[], guess?: string): number {
  const suggestion = suggest(rules, clues);
  expect(suggestion).toMatchObject({ strategy: "optimal", remaining: secrets.length });
  const played = guess ?? suggestion.guess;
  return partsOf(secrets, played)
    .filter(([first]) => first !== played)
    .reduce(
      (total, part) => total + playAll(rules, part, [...clues, clueFor(part[0]!, played)]),
      secrets.length,
    );
}

describe("candidates", () => {
  test("are the codes that fit, in the order of the symbols", () => {
    fc.assert(
      fc.property(anyGame(smallRules(600), 3), ({ rules, codes, clues }) => {
        expect(candidates(rules, clues)).toEqual(fitting(codes, clues));
      }),
      { seed: 1, numRuns: 300 },
    );
    expect(candidates({ length: 2, symbols: "🐄a👍🏽" }, [{ guess: "A🐄", bulls: 0, cows: 1 }])).toEqual([
      "🐄👍🏽",
      "👍🏽a",
    ]);
  });

  test("are none after a reply that no guess can get", () => {
    expect(candidates(CLASSIC, [{ guess: "1234", bulls: 3, cows: 1 }])).toEqual([]);
    expect(candidates(CLASSIC, [{ guess: "1234", bulls: 0, cows: 1e9 }])).toEqual([]);
  });

  test.each([
    [[{ guess: "1123", bulls: 0, cows: 0 }], "The guess of clue 1 should not contain repeating digits."],
    [
      [{ guess: "1234", bulls: "1", cows: 0 }],
      'The bulls of clue 1 must be a whole number from 0, but got "1".',
    ],
    [[null], "The guess of clue 1 must be a string"],
    [undefined, "The clues must be an array"],
    [Array(1001).fill({ guess: "1234", bulls: 0, cows: 0 }), "at most 1000"],
  ])("bad clues %# are refused with the cause", (clues, message) => {
    expect(() => candidates(CLASSIC, clues as never)).toThrow(message);
  });
});

describe("suggest", () => {
  test("finds all 5,040 classic secrets in the optimal 26,274 guesses", () => {
    expect(playAll(CLASSIC, allCodes(CLASSIC), [])).toBe(26274);
  });

  test("stays optimal after any first guess, in any ten symbols", () => {
    const rules = { ...CLASSIC, symbols: "qwertyuiop" };
    expect(playAll(rules, allCodes(rules), [], "ptwi")).toBe(26274);
  });

  test("knows the stored tree with places and digits renamed", () => {
    const rename = (code: string) => [2, 0, 3, 1].map((place) => "7351902468"[Number(code[place])]).join("");
    const clues = [clueFor("1789", "0123")];
    const second = suggest(CLASSIC, clues).guess;
    const renamed = [...clues, clueFor("1789", second)].map((clue) => ({
      ...clue,
      guess: rename(clue.guess),
    }));
    const secrets = candidates(CLASSIC, renamed);
    const original = [...clues, clueFor("1789", second)];
    expect(secrets.length).toBeGreaterThan(40);
    expect(playAll(CLASSIC, secrets, renamed)).toBe(
      playAll(CLASSIC, candidates(CLASSIC, original), original),
    );
  });

  test("says so when it has left the stored tree", () => {
    const clues = [clueFor("9851", "1234"), clueFor("9851", "1235")];
    expect(suggest(CLASSIC, clues)).toMatchObject({ strategy: "entropy", sampled: false });
    expect(suggest({ leadingZero: false }, [])).toMatchObject({ strategy: "entropy", remaining: 4536 });
  });

  test("gives the guess that brute force does for each heuristic, after any guesses", () => {
    const strategies = fc.constantFrom(...STRATEGIES.filter((strategy) => strategy !== "optimal"));
    fc.assert(
      fc.property(anyGame(smallRules(1100), 3), strategies, ({ rules, codes, clues }, strategy) => {
        const secrets = fitting(codes, clues);
        fc.pre(secrets.length * codes.length < 1e5);
        const guess = plainGuess(codes, secrets, strategy);
        const expected = {
          guess,
          possible: secrets.includes(guess),
          remaining: secrets.length,
          strategy,
          sampled: false,
        };
        expect(suggest(rules, clues, { strategy })).toEqual(expected);
      }),
      { seed: 2, numRuns: 600 },
    );
  });

  test("gives an optimal guess by brute force's account, after any guesses", () => {
    fc.assert(
      fc.property(anyGame(smallRules(260), 3), ({ rules, codes, clues }) => {
        const secrets = fitting(codes, clues);
        fc.pre(secrets.length > 2 && secrets.length <= 24);
        const { guess, strategy } = suggest(rules, clues, { strategy: "optimal" });
        const cost = plainOptimum(codes);
        expect([strategy, cost(secrets, guess)]).toEqual(["optimal", cost(secrets)]);
      }),
      { seed: 3, numRuns: 150 },
    );
  });

  test("proves Mastermind's best opening when asked to", () => {
    expect(suggest(MASTERMIND, [], { strategy: "optimal" })).toMatchObject({
      guess: "1123",
      strategy: "optimal",
    });
  });

  test("throws if nothing fits", () => {
    const impossible = () => suggest(CLASSIC, [{ guess: "1234", bulls: 3, cows: 1 }]);
    expect(impossible).toThrow(BullsError);
    expect(impossible).toThrow(expect.objectContaining({ code: "no-candidates" }));
  });
});

describe("large rules", () => {
  test("with a million codes, suggest samples, says so, and still wins", () => {
    const rules = { length: 6, repeats: true };
    const clues: Clue[] = [];
    const sampled: boolean[] = [];
    while (clues.at(-1)?.bulls !== 6 && clues.length < 10) {
      const suggestion = suggest(rules, clues);
      sampled.push(suggestion.sampled);
      clues.push({ guess: suggestion.guess, ...score("904404", suggestion.guess) });
    }
    expect([sampled[0], sampled.at(-1), clues.at(-1)?.guess]).toEqual([true, false, "904404"]);
  });

  test("with long codes, whose replies fill a byte, suggest still agrees with brute force", () => {
    const rules = { ...CLASSIC, length: 16, symbols: "01", repeats: true };
    const codes = allCodes(rules);
    const clues = [1, 2, 3, 4, 5].map((seed) =>
      clueFor("0110100110010111", createGame({ rules, seed }).secret),
    );
    const secrets = fitting(codes, clues);
    expect(secrets.length).toBeGreaterThan(4);
    expect(suggest(rules, clues, { strategy: "entropy" }).guess).toBe(plainGuess(codes, secrets, "entropy"));
  });

  test("past the solver's limit, a game can be played and the solver refuses", () => {
    const rules = { length: 12, symbols: "abcdefghijklmnopqrstuvwxyz" };
    expect(guess(createGame({ rules }), "abcdefghijkl").ok).toBe(true);
    expect(() => suggest(rules, [])).toThrow(expect.objectContaining({ code: "too-many-codes" }));
    expect(() => candidates({ length: 7, repeats: true }, [])).toThrow(
      "10,000,000 codes, and the solver takes at most 2,000,000",
    );
  });
});
