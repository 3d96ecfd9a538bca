import { random } from "@labs/world-state";
import fc from "fast-check";
import { expect, test } from "vitest";
import { failureOf } from "./counter";

function draws(first: number | string, n: number, count: number): number[] {
  let seed = first;
  return Array.from({ length: count }, () => {
    const [value, next] = random(seed, n);
    seed = next;
    return value;
  });
}

/** Pearson's statistic against an even spread over `n` values. */
function chiSquared(values: number[], n: number): number {
  const counts = Array<number>(n).fill(0);
  for (const value of values) counts[value]!++;
  return counts.reduce((sum, count) => sum + (count - values.length / n) ** 2 / (values.length / n), 0);
}

test("a seed gives the same numbers in every release, since recordings depend on them", () => {
  expect([1, -1, 0.5, "pumpkin"].map((seed) => draws(seed, 1000, 4))).toMatchInlineSnapshot(`
    [
      [
        426,
        680,
        333,
        609,
      ],
      [
        59,
        415,
        845,
        447,
      ],
      [
        241,
        289,
        872,
        559,
      ],
      [
        778,
        884,
        534,
        331,
      ],
    ]
  `);
});

test("any seed gives a whole number below n, and a next seed that survives JSON", () => {
  const seeds = fc.oneof(fc.string(), fc.double({ noNaN: true, noDefaultInfinity: true }), fc.nat());
  fc.assert(
    fc.property(seeds, fc.integer({ min: 1, max: 2 ** 32 }), (seed, n) => {
      const [value, next] = random(seed, n);
      expect(Number.isInteger(value) && value >= 0 && value < n).toBe(true);
      expect(JSON.parse(JSON.stringify(next))).toBe(next);
    }),
    { seed: 1 },
  );
});

test("values are even along one seed's sequence, in pairs, and across neighbouring seeds", () => {
  const run = draws(0, 6, 72_000);
  const pairs = run.flatMap((value, at) => (at % 2 ? [value * 6 + run[at - 1]!] : []));
  const firsts = Array.from({ length: 36_000 }, (_, seed) => random(seed, 36)[0]);
  // With 35 degrees of freedom, chance exceeds 66.6 once in a thousand times.
  expect(chiSquared(pairs, 36)).toBeLessThan(66.6);
  expect(chiSquared(firsts, 36)).toBeLessThan(66.6);
});

test("a range that does not divide 2 ** 32 favours no part", () => {
  const thirds = draws("bias", 3 * 2 ** 30, 9000).map((value) => Math.floor(value / 2 ** 30));
  expect(chiSquared(thirds, 3)).toBeLessThan(13.8);
});

test.each([
  [Number.NaN, 6, 1],
  [undefined, 6, 1],
  [1, 0, 2],
  [1, 2.5, 2],
  [1, 2 ** 32 + 1, 2],
])("random(%o, %o) is refused", (seed, n, argument) => {
  expect(failureOf(() => random(seed, n))).toMatchObject({ function: "random", argument });
});
