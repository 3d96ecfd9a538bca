import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { Rules } from "./rules";
import { splitSymbols } from "./symbols";

/** Gives whole numbers from 0 to below a bound, the same ones for the same seed. */
export function createDice(seed: number | string): (bound: number) => number {
  // The generator's first outputs follow its state closely, so seeds 1, 2, 3 must be hashed far apart.
  const state = [1, 2, 3, 4].map((hash) => {
    for (const character of `${seed}seed`) {
      hash = Math.imul(hash ^ (character.codePointAt(0) as number), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash;
  });
  const generator = xoroshiro128plusFromState(state);
  return (bound) => Math.floor(uniformFloat64(generator) * bound);
}

/** Draws a legal code. All are equally likely, since each place has as many choices whatever came before. */
export function drawSecret(rules: Rules, seed: number | string): string {
  const roll = createDice(seed);
  const symbols = splitSymbols(rules.symbols);
  const code: string[] = [];
  while (code.length < rules.length) {
    const choices = symbols.filter((symbol) =>
      code.length === 0 ? rules.leadingZero || symbol !== "0" : rules.repeats || !code.includes(symbol),
    );
    code.push(choices[roll(choices.length)] as string);
  }
  return code.join("");
}
