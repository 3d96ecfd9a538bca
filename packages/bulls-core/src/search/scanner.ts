import { type Family, familiesOf } from "../codes/families";
import { Sieve } from "../codes/sieve";
import type { Code, Space } from "../codes/space";
import { Splitter } from "../codes/splitter";
import type { Symmetry } from "../codes/symmetry";
import type { Meter } from "./meter";

/** What trying a guess costs besides its scores, counted in scores. */
export const OVERHEAD = 24;

/** The most secrets in one scan. The splitter takes up to a kilobyte for each. */
export const MAX_SCANNED = 300_000;

/** Takes a guess and the sizes of its parts by reply, and says whether the scan may stop there. */
export type Visitor = (guess: Code, sizes: Int32Array) => boolean;

/** Which probes to look at: all, or only the anagrams of the secrets. */
export type Reach = "all" | "anagrams";

/**
 * Walks the guesses that are worth trying for one set of secrets. Its loops count an index, since a hint
 * is over before the engine has optimised away what `for...of` allocates.
 */
export class Scanner {
  private readonly space: Space;
  private readonly meter: Meter;
  private readonly splitter: Splitter;
  private readonly sieve: Sieve;
  private secrets: readonly Code[] = [];
  private work = 0;

  constructor(space: Space, meter: Meter) {
    this.space = space;
    this.meter = meter;
    this.splitter = new Splitter(space);
    this.sieve = new Sieve(space);
  }

  /** Takes the secrets that are left. Guesses are scored against the sample, if there is one. */
  load(secrets: readonly Code[], symmetry: Symmetry, sample = secrets): void {
    this.splitter.load(sample);
    this.sieve.load(secrets, symmetry);
    this.secrets = secrets;
    this.work = sample.length + OVERHEAD;
  }

  /** Visits some guesses in their order, and says whether the visitor stopped the scan. */
  scan(guesses: readonly Code[], visit: Visitor): boolean {
    const { splitter, sieve, meter, work } = this;
    for (let index = 0; index < guesses.length; index++) {
      const guess = guesses[index] as Code;
      if (!sieve.passes(guess)) continue;
      meter.spend(2 * work);
      splitter.enterFamily(guess);
      splitter.split(guess);
      if (visit(guess, splitter.sizes)) return true;
    }
    return false;
  }

  /**
   * Visits the guesses that can't be the secret, in those families whose `commonSizes` look promising.
   * With "all", families come in the order of their lowest codes, which `isTooLate` sees first.
   */
  scanProbes(
    reach: Reach,
    isPromising: (commonSizes: Int32Array, lowest: Code) => boolean,
    visit: Visitor,
    isTooLate?: (lowest: Code) => boolean,
  ): void {
    const { splitter, sieve, meter, work, secrets } = this;
    if (secrets.length === this.space.size) return;
    const { all, byCode } = familiesOf(this.space);
    const families = reach === "all" ? all : [...new Set(secrets.map((secret) => byCode[secret] as Family))];
    for (let index = 0; index < families.length; index++) {
      const family = families[index] as Family;
      if (!sieve.passesFamily(family[0])) continue;
      if (isTooLate?.(family[0])) return;
      meter.spend(work);
      splitter.countCommon(family[0]);
      if (isPromising(splitter.commonSizes, family[0]) && this.scanFamily(family, visit)) return;
    }
  }

  private scanFamily(family: Family, visit: Visitor): boolean {
    const { splitter, sieve, meter, work } = this;
    const { sizes } = splitter;
    const { win } = this.space;
    const allPass = sieve.passesEveryAnagram(family[0]);
    splitter.enterFamily(family[0]);
    for (let index = 0; index < family.length; index++) {
      const guess = family[index] as Code;
      if (!allPass && !sieve.passes(guess)) continue;
      meter.spend(work);
      splitter.split(guess);
      if (sizes[win] === 0 && visit(guess, sizes)) return true;
    }
    return false;
  }
}
