import { CLASSIC, type Clue, createGame, guess, MASTERMIND, viewGame } from "@labs/bulls-core";
import { evilGuess, findConflict, review, suggest } from "@labs/bulls-core/solver";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { clueFor, fitting, partsOf, plainOptimum } from "./plain-solver";
import { anyGame, smallRules } from "./small-rules";

const subsets = (clues: Clue[]): Clue[][] =>
  clues.reduce<Clue[][]>((sets, clue) => sets.flatMap((set) => [set, [...set, clue]]), [[]]);

describe("findConflict", () => {
  test("gives a conflict as small as brute force finds, or null", () => {
    const lies = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: 2 });
    fc.assert(
      fc.property(anyGame(smallRules(200), 6), lies, ({ rules, codes, clues: truths }, told) => {
        const pick = (at: number) => codes[at % codes.length]!;
        const clues = [
          ...truths.slice(2),
          ...told.map(([a, b]) => clueFor(pick(a), pick(b))),
          ...truths.slice(0, 2),
        ];
        const sizes = subsets(clues).flatMap((set) => (fitting(codes, set).length === 0 ? set.length : []));
        const conflict = findConflict(rules, clues);
        expect(conflict?.length ?? Infinity).toBe(Math.min(...sizes));
        if (!conflict) return;
        expect(fitting(codes, conflict)).toEqual([]);
        expect(conflict).toEqual(clues.filter((clue) => conflict.includes(clue)));

        const tooManyForTheTable = Array.from({ length: 21 }, (_, at) => ({ ...clues[at % clues.length]! }));
        const searched = findConflict(rules, tooManyForTheTable)!;
        expect([searched.length, fitting(codes, searched)]).toEqual([conflict.length, []]);
      }),
      { seed: 4, numRuns: 500 },
    );
  });

  test("with 20 clues it is the smallest, however large and wherever a larger one lies", () => {
    const miss = (guess: string) => ({ guess, bulls: 0, cows: 0 });
    const letters = [..."ABCDEFGHIJKLMNOPQRS"];
    const rules = { length: 1, symbols: letters.join("") };
    const hit = { guess: "S", bulls: 1, cows: 0 };
    expect(findConflict(rules, [...letters, "A"].map(miss))).toEqual(letters.map(miss));
    expect(findConflict(rules, [...letters.map(miss), hit])).toEqual([miss("S"), hit]);
  });

  test("an impossible reply is a conflict by itself", () => {
    const impossible = { guess: "5678", bulls: 3, cows: 1 };
    expect(findConflict(CLASSIC, [{ guess: "1234", bulls: 0, cows: 0 }, impossible])).toEqual([impossible]);
  });

  test("finds two clashing clues among hundreds", () => {
    const clues = Array.from({ length: 500 }, (_, seed) => clueFor("7016", createGame({ seed }).secret));
    expect(findConflict(CLASSIC, clues)).toBeNull();
    const lie = { guess: "7016", bulls: 0, cows: 0 };
    expect(findConflict(CLASSIC, [...clues, lie])).toEqual([expect.anything(), lie]);
  });
});

describe("review", () => {
  const clues = ["1234", "2345", "1678", "1679", "7016"].map((code) => clueFor("7016", code));
  const rows = review({ rules: CLASSIC, clues });

  test("tells the secrets left before and after each guess, and the information gained", () => {
    expect(rows[0]).toMatchObject({ ...clues[0], before: 5040, after: 1440, bits: Math.log2(3.5) });
    expect(rows[0]!.expectedBits).toBeCloseTo(2.771, 3);
    expect(rows.slice(1).map(({ before }) => before)).toEqual(rows.slice(0, -1).map(({ after }) => after));
    expect(rows.reduce((sum, { bits }) => sum + bits, 0)).toBeCloseTo(Math.log2(5040));
  });

  test("names the earlier clues that a guess ignored", () => {
    expect(rows.map(({ ignored }) => ignored)).toEqual([[], [0], [0], [0, 2], []]);
  });

  test("gives the guess that suggest would have, or the player's own if it is as good", () => {
    expect(rows[0]!.best).toMatchObject({ guess: "1234", strategy: "optimal" });
    for (const at of [1, 2, 3]) expect(rows[at]!.best).toMatchObject(suggest(CLASSIC, clues.slice(0, at)));
  });

  test("calls only optimal guesses optimal, by brute force's account", () => {
    fc.assert(
      fc.property(anyGame(smallRules(30), 4), ({ rules, codes, clues }) => {
        const cost = plainOptimum(codes);
        for (const [at, { best }] of review({ rules, clues }, { strategy: "optimal" }).entries()) {
          const secrets = fitting(codes, clues.slice(0, at));
          expect(cost(secrets, best.guess)).toBe(cost(secrets));
        }
      }),
      { seed: 6, numRuns: 100 },
    );
  });

  test("takes the strategy of the alternatives", () => {
    expect(review({ rules: CLASSIC, clues }, { strategy: "first" })[1]!.best).toMatchObject({
      guess: "0156",
      strategy: "first",
    });
  });

  test("needs no secret, and refuses clues that conflict", () => {
    expect(review(viewGame(createGame()))).toEqual([]);
    expect(() => review({ rules: {}, clues: [{ guess: "1234", bulls: 3, cows: 1 }] })).toThrow(
      "No secret fits",
    );
    expect(() => review(undefined as never)).toThrow("rules and clues");
  });
});

describe("the evil host", () => {
  test("leaves the most secrets, never lies, and loses only when cornered", () => {
    fc.assert(
      fc.property(anyGame(smallRules(400), 6), ({ rules, codes, secret, clues }) => {
        let game = createGame({ rules, secret });
        for (const { guess: text } of clues) {
          const before = fitting(codes, game.clues);
          const result = evilGuess(game, text);
          if (!result.ok) return void expect(result.reason).toBe("over");
          game = result.game;
          const after = fitting(codes, viewGame(game).clues);
          expect(after.length).toBe(Math.max(...partsOf(before, text).map((part) => part.length)));
          expect(after).toContain(game.secret);
          expect(game.status === "won").toBe(before.join() === text);
        }
      }),
      { seed: 5, numRuns: 200 },
    );
  });

  test("refuses a mistake as the honest host does", () => {
    const game = createGame({ rules: MASTERMIND });
    expect(evilGuess(game, "1239")).toEqual(guess(game, "1239"));
  });
});
