import { expect, test } from "vitest";
import { crossCheck } from "./cross-check";

// A longer run: RANDOM_WORLDS=10000 npx vitest run solve-random
const WORLDS = Number(process.env.RANDOM_WORLDS ?? 200);
const BATCH = 50;
const MAX_STATES = 200;

const kinds = new Set<string>();

test.each(Array.from({ length: Math.ceil(WORLDS / BATCH) }, (_, at) => at * BATCH))(
  "solve and check agree with a plain exhaustive search on the random worlds from seed %i",
  { timeout: 120_000 },
  (first) => {
    const results = Array.from({ length: BATCH }, (_, at) => crossCheck(first + at, MAX_STATES));
    expect(results.flatMap(({ faults }) => faults)).toEqual([]);
    for (const { kind } of results) kinds.add(kind);
    expect([...kinds]).toEqual(
      expect.arrayContaining(["safe", "safe by zones", "risky", "unwinnable by zones"]),
    );
  },
);
