import { badArgument } from "../image/describe";

const RANGE = 2 ** 32;

// Stored recordings replay through these very numbers, so they can never change with a dependency.
function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

function counterOf(seed: number | string): number {
  if (seed === Number(seed) >>> 0) return seed;
  return [...String(seed)].reduce((hash, letter) => scramble(hash + (letter.codePointAt(0) ?? 0)), 1);
}

/**
 * Chance that survives a replay: a whole number from 0 to `n - 1`, each as likely as the next, and the
 * seed to keep in the state for next time. It is SplitMix32, and gives the same numbers in every release.
 * @param seed Any finite number or any string.
 * @param n How many values there are to choose from, from 1 to 2 ** 32.
 * @throws A `WorldError` if either is something else.
 * @example
 * ```ts
 * const [first, seed] = random("my game", 6);
 * const [second] = random(seed, 6);
 * console.log(`You threw ${first + 1} and ${second + 1}.`);
 * ```
 */
export function random(seed: number | string, n: number): [value: number, nextSeed: number] {
  if (typeof seed !== "string" && !Number.isFinite(seed)) {
    throw badArgument("random", 1, "a seed, which is a number or a string", seed);
  }
  if (!(Number.isInteger(n) && n >= 1 && n <= RANGE)) {
    throw badArgument("random", 2, "a whole number from 1 to 2 ** 32", n);
  }
  let counter = counterOf(seed);
  for (;;) {
    counter = (counter + 0x9e3779b9) >>> 0;
    const bits = scramble(counter);
    // The few highest values would favour the low results.
    if (bits < RANGE - (RANGE % n)) return [bits % n, counter];
  }
}
