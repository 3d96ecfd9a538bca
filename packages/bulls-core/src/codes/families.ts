import type { Code, Space } from "./space";

/** The codes that are anagrams of each other, ascending. With any secret, all have as many symbols in common. */
export type Family = readonly [Code, ...Code[]];

/** The codes of a space by family. */
export interface Families {
  readonly all: readonly Family[];
  /** The family of each code. */
  readonly byCode: readonly Family[];
}

const known = /* @__PURE__ */ new WeakMap<Space, Families>();

/** The families of a space, found at first use. */
export function familiesOf(space: Space): Families {
  if (!known.has(space)) known.set(space, group(space));
  return known.get(space) as Families;
}

// With a prime for each symbol, just the anagrams have the same product. Within the limit on codes it is exact.
function group({ size, length, digits, symbols }: Space): Families {
  const primes = firstPrimes(symbols.length);
  const byProduct = new Map<number, [Code, ...Code[]]>();
  const byCode = new Array<Family>(size);
  for (let code = 0; code < size; code++) {
    let product = 1;
    for (let at = code * length, end = at + length; at < end; at++)
      product *= primes[digits[at] as number] as number;
    let family = byProduct.get(product);
    if (family) family.push(code);
    else {
      family = [code];
      byProduct.set(product, family);
    }
    byCode[code] = family;
  }
  return { all: [...byProduct.values()], byCode };
}

function firstPrimes(count: number): number[] {
  const primes: number[] = [];
  for (let number = 2; primes.length < count; number++) {
    if (primes.every((prime) => number % prime !== 0)) primes.push(number);
  }
  return primes;
}
