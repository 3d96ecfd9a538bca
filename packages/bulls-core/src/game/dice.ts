import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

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
