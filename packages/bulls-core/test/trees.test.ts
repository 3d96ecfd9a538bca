import { CLASSIC, MASTERMIND, type Rules, score } from "@labs/bulls-core";
import { buildTree, candidates, STRATEGIES, type Strategy, type TreeNode } from "@labs/bulls-core/solver";
import { describe, expect, test } from "vitest";
import { allCodes, plainOptimum, plainTree } from "./plain-solver";
import { smallRules } from "./small-rules";

const HEURISTICS = STRATEGIES.filter((strategy) => strategy !== "optimal");

function guessesFor(node: TreeNode, secret: string): number {
  const { bulls, cows } = score(secret, node.guess);
  return node.guess === secret ? 1 : 1 + guessesFor(node.next[`${bulls}/${cows}`]!, secret);
}

describe("the heuristics", () => {
  test.each<[Strategy, number[], number[], number]>([
    ["first", [28024, 9], [7471, 9], 24813],
    ["minimax", [27139, 7], [5801, 5], 23924],
    ["expected-size", [26551, 7], [5696, 6], 23649],
    ["entropy", [26424, 8], [5722, 6], 23429],
    ["most-parts", [26751, 8], [5668, 6], 23778],
  ])("%s gives the known totals", (strategy, classic, mastermind, noLeadingZero) => {
    expect(buildTree(CLASSIC, { strategy })).toMatchObject({ total: classic[0], worst: classic[1] });
    expect(buildTree(MASTERMIND, { strategy })).toMatchObject({ total: mastermind[0], worst: mastermind[1] });
    expect(buildTree({ leadingZero: false }, { strategy }).total).toBe(noLeadingZero);
  });

  test.each(HEURISTICS)("%s builds the very tree that brute force does, by all small rules", (strategy) => {
    for (const rules of smallRules(260)) {
      const { root, total } = buildTree(rules, { strategy });
      expect({ root, total }, JSON.stringify(rules)).toEqual(plainTree(allCodes(rules), strategy));
    }
  });
});

describe("the exact search", () => {
  test("finds the published 5,625 for Mastermind", () => {
    expect(buildTree(MASTERMIND, { strategy: "optimal" }).total).toBe(5625);
  });

  // Too slow for brute force: these come from a separate search with a table of scores and no symmetry.
  test.each([
    [3, "0123", true, true, 206],
    [6, "01", true, true, 224],
    [7, "10", true, false, 224],
    [4, "012", true, true, 246],
    [4, "10234", false, false, 349],
    [5, "10234", false, false, 404],
    [3, "10234", true, false, 347],
    [3, "102345", false, false, 349],
    [3, "012345", false, true, 436],
    [4, "01234", false, true, 462],
    [3, "01234", true, true, 451],
    [7, "01", true, true, 496],
    [8, "10", true, false, 496],
    [5, "102", true, false, 509],
    [3, "102345", true, false, 689],
    [3, "1023456", false, false, 696],
    [4, "1023", true, false, 653],
    [3, "012345", true, true, 854],
    [5, "012", true, true, 816],
    [4, "0123", true, true, 905],
  ])(
    "for length %i of %s (repeats %s, leading zero %s) finds %i",
    (length, symbols, repeats, leadingZero, total) => {
      expect(buildTree({ length, symbols, repeats, leadingZero }, { strategy: "optimal" }).total).toBe(total);
    },
  );

  test("finds the total that brute force does, by all small rules", () => {
    for (const rules of smallRules(40)) {
      const codes = allCodes(rules);
      expect(buildTree(rules, { strategy: "optimal" }).total, JSON.stringify(rules)).toBe(
        plainOptimum(codes)(codes),
      );
    }
  });
});

describe("a tree", () => {
  test.each<[Partial<Rules>, Strategy]>([
    [{ length: 3, symbols: "🐂🐄🐖🐑🐓", repeats: true }, "optimal"],
    [{ length: 3, leadingZero: false }, "entropy"],
    [{ length: 100, symbols: "x", repeats: true }, "optimal"],
  ])("for %j finds every secret in as many guesses as it says", (rules, strategy) => {
    const { root, total, worst, histogram } = buildTree(rules, { strategy });
    const counts = candidates(rules, []).map((secret) => guessesFor(root, secret));
    expect(total).toBe(counts.reduce((a, b) => a + b));
    expect(worst).toBe(Math.max(...counts));
    expect(histogram).toEqual(histogram.map((_, at) => counts.filter((count) => count === at + 1).length));
  });

  test.each<Strategy>(["entropy", "optimal"])("reports progress by %s that rises to 1", (strategy) => {
    const shares: number[] = [];
    buildTree(MASTERMIND, { strategy, onProgress: ({ done }) => shares.push(done) });
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.some((share) => share > 0.1 && share < 0.9)).toBe(true);
    expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
  });

  test.each<Strategy>(["entropy", "optimal"])("by %s is given up at the time limit", (strategy) => {
    expect(() =>
      buildTree({ length: 5, symbols: "123456789", repeats: true }, { strategy, timeLimit: 0.05 }),
    ).toThrow(expect.objectContaining({ code: "time-limit", message: expect.stringContaining("0.05 s") }));
  });

  test("is refused at once for too many codes", () => {
    expect(() => buildTree({ length: 7 }, { strategy: "first" })).toThrow(
      "604,800 codes, and a whole tree takes at most 300,000",
    );
    expect(() => buildTree({ length: 6 }, { strategy: "optimal" })).toThrow(
      "the exact search takes at most 65,536",
    );
  });

  test.each([
    undefined,
    {},
    { strategy: "best" },
    { strategy: "first", timeLimit: 0 },
    { strategy: "first", onProgress: 1 },
  ])("is refused for the options %j", (options) => {
    expect(() => buildTree(CLASSIC, options as never)).toThrow(
      expect.objectContaining({ code: "invalid-argument" }),
    );
  });
});
