// biome-ignore-all lint/style/noNonNullAssertion: the arrays are indexed by places and symbols of one space
import type { Code, Space } from "./space";
import { type Mapping, type Symmetry, UNUSED } from "./symmetry";

const [DISTINCT, FRESH, ABSENT] = [0, 1, 2];

/**
 * Drops the guesses for which a lower code is sure to be as good, so the lowest of the best always passes.
 * Besides the mappings of the symmetry, it knows two kinds of symbols that can stand for each other:
 * fresh ones, which no guess has used, and absent ones, which no secret holds.
 */
export class Sieve {
  private readonly space: Space;
  private readonly kinds: Uint8Array;
  private readonly fresh: Uint8Array;
  private readonly absent: Uint8Array;
  private readonly image: Uint8Array;
  /** For each fresh or absent symbol the next lower one of its kind, or else -1. */
  private readonly previous: Int16Array;
  private symmetry: Symmetry = [];
  private passesAll = false;

  constructor(space: Space) {
    this.space = space;
    this.kinds = new Uint8Array(space.symbols.length);
    this.fresh = new Uint8Array(space.symbols.length);
    this.absent = new Uint8Array(space.symbols.length);
    this.previous = new Int16Array(space.symbols.length);
    this.image = new Uint8Array(space.length);
  }

  /** Takes all secrets that are left, and the symmetry of the guesses that left them. */
  load(secrets: readonly Code[], symmetry: Symmetry): void {
    const { zero } = this.space;
    const { kinds } = this;
    this.markPresent(secrets);
    // A 0 that may not come first can't stand for another symbol, even where both are absent.
    if (zero >= 0) kinds[zero] = DISTINCT;
    let fresh = 0;
    let absent = 0;
    for (let symbol = 0; symbol < kinds.length; symbol++) {
      this.previous[symbol] = -1;
      if (kinds[symbol] === ABSENT) {
        if (absent > 0) this.previous[symbol] = this.absent[absent - 1]!;
        this.absent[absent++] = symbol;
      } else if (symmetry[0]!.symbols[symbol] === UNUSED) {
        if (fresh > 0) this.previous[symbol] = this.fresh[fresh - 1]!;
        kinds[symbol] = FRESH;
        this.fresh[fresh++] = symbol;
      }
    }
    this.symmetry = symmetry;
    this.passesAll = symmetry.length === 1 && fresh <= 1 && absent <= 1;
  }

  /** Whether the guess has to be tried. */
  passes(guess: Code): boolean {
    if (this.passesAll) return true;
    const { symmetry } = this;
    for (let index = 0; index < symmetry.length; index++) {
      if (this.lowers(symmetry[index]!, guess)) return false;
    }
    return true;
  }

  /** Whether all anagrams of the guess pass: with no mapping left, they do if each symbol is the lowest of its kind. */
  passesEveryAnagram(guess: Code): boolean {
    if (this.symmetry.length > 1) return false;
    const { length, digits } = this.space;
    for (let at = guess * length, end = at + length; at < end; at++) {
      if (this.previous[digits[at]!]! >= 0) return false;
    }
    return true;
  }

  /** Whether any anagram of the guess can pass: none does that uses a fresh or absent symbol out of turn. */
  passesFamily(guess: Code): boolean {
    if (this.passesAll) return true;
    const { length, digits } = this.space;
    const start = guess * length;
    for (let at = start; at < start + length; at++) {
      const needed = this.previous[digits[at]!]!;
      if (needed < 0) continue;
      let other = start;
      while (other < start + length && digits[other] !== needed) other++;
      if (other === start + length) return false;
    }
    return true;
  }

  private markPresent(secrets: readonly Code[]): void {
    const { length, digits } = this.space;
    const { kinds } = this;
    let unseen = kinds.length;
    kinds.fill(ABSENT);
    for (let index = 0; unseen > 0 && index < secrets.length; index++) {
      for (let place = 0; place < length; place++) {
        const symbol = digits[secrets[index]! * length + place]!;
        if (kinds[symbol] === ABSENT) unseen--;
        kinds[symbol] = DISTINCT;
      }
    }
  }

  /** Whether the guess's image, with the lowest fresh and absent symbols that will do, is a lower code. */
  private lowers({ places, symbols }: Mapping, guess: Code): boolean {
    const { length, digits, rules } = this.space;
    const { kinds, image, fresh: freshSymbols, absent: absentSymbols } = this;
    const { repeats } = rules;
    const start = guess * length;
    let fresh = 0;
    let absent = 0;
    for (let place = 0; place < length; place++) {
      const symbol = digits[start + places[place]!]!;
      if (kinds[symbol] === DISTINCT) image[place] = symbols[symbol]!;
      else if (kinds[symbol] === ABSENT) image[place] = absentSymbols[repeats ? 0 : absent++]!;
      else {
        let first = 0;
        while (digits[start + places[first]!] !== symbol) first++;
        image[place] = first < place ? image[first]! : freshSymbols[fresh++]!;
      }
      if (image[place] !== digits[start + place]) return image[place]! < digits[start + place]!;
    }
    return false;
  }
}
