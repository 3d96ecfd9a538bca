import type { Code, Space } from "../codes/space";
import type { Symmetry } from "../codes/symmetry";
import type { Meter } from "./meter";
import { Scale } from "./scale";
import { Scanner } from "./scanner";
import type { Heuristic } from "./strategy";

/** Equal entropies can differ by rounding, which grows with the secrets and must not break their tie. */
const TOLERANCE_PER_SECRET = 1e-11;

/** The scale of a heuristic, for sets up to a size. */
export function scaleOf(heuristic: Heuristic, { length }: Space, largest: number): Scale {
  switch (heuristic) {
    case "minimax":
      return new Scale(length, largest, (size) => size, true);
    case "expected-size":
      return new Scale(length, largest, (size) => size * size);
    case "entropy":
      return new Scale(length, largest, (size) => size * Math.log2(size));
    case "most-parts":
      return new Scale(length, largest, () => -1);
  }
}

/** Some of the secrets and some guesses, which stand in for all of them. Probes come last among the guesses. */
export interface Sample {
  readonly secrets: readonly Code[];
  readonly guesses: readonly Code[];
}

/** Finds the best guess by a heuristic. Ties go to one that can be the secret, then to the lowest. */
export class HeuristicSearch {
  private readonly scanner: Scanner;
  private readonly scale: Scale;
  private guess: Code = 0;
  private rating = 0;
  private isProbe = false;
  private tolerance = 0;
  private perfect = 0;

  constructor(space: Space, meter: Meter, scale: Scale) {
    this.scanner = new Scanner(space, meter);
    this.scale = scale;
  }

  /** The best of all legal guesses, or with a sample the best of its guesses for its secrets. */
  choose(secrets: readonly Code[], symmetry: Symmetry, sample?: Sample): Code {
    this.guess = secrets[0] as Code;
    if (secrets.length <= 2) return this.guess;
    const scored = sample?.secrets ?? secrets;
    this.rating = Infinity;
    this.isProbe = false;
    this.tolerance = scored.length * TOLERANCE_PER_SECRET;
    this.perfect = this.scale.even(scored.length, scored.length);
    this.scanner.load(secrets, symmetry, scored);
    const isPerfect = this.scanner.scan(sample?.guesses ?? secrets, this.visitCandidate);
    if (!isPerfect && !sample)
      this.scanner.scanProbes("all", this.isPromising, this.visitProbe, this.isTooLate);
    return this.guess;
  }

  // These come in ascending order, so once one tells all secrets apart, nothing later can win.
  private readonly visitCandidate = (guess: Code, sizes: Int32Array): boolean => {
    this.consider(guess, this.scale.rate(sizes), false);
    return this.rating <= this.perfect;
  };

  private readonly visitProbe = (guess: Code, sizes: Int32Array): boolean => {
    this.consider(guess, this.scale.rate(sizes), true);
    return false;
  };

  private readonly isPromising = (commonSizes: Int32Array, lowest: Code): boolean =>
    this.wins(lowest, this.scale.bestCase(commonSizes));

  // Once a probe tells all secrets apart, only a lower one can take its place.
  private readonly isTooLate = (lowest: Code): boolean => !this.wins(lowest, this.perfect);

  private consider(guess: Code, rating: number, isProbe: boolean): void {
    if (!this.wins(guess, rating)) return;
    this.guess = guess;
    this.rating = rating;
    this.isProbe = isProbe;
  }

  // Probes come family by family, so a lower one may come later.
  private wins(guess: Code, rating: number): boolean {
    const takesTies = this.isProbe && guess < this.guess;
    return rating < this.rating + (takesTies ? this.tolerance : -this.tolerance);
  }
}
