// biome-ignore-all lint/style/noNonNullAssertion: the tables cover every size up to the largest

/** Smaller groups are rated so often that `bestCase` looks them up, to save a division. */
const TABULATED = 48;

/**
 * Rates a split by the sizes of its parts, lower being better: by the sum of their weights, or by the
 * heaviest. Weights must be convex (each further secret adds at least as much as the one before), for
 * then no split beats an even one.
 */
export class Scale {
  private readonly weights: Float64Array;
  private readonly heaviestOnly: boolean;
  /** For 0, 1, 2... symbols in common: how many replies a probe can get. */
  private readonly replies: Int32Array;
  private readonly evenRatings: Float64Array;

  constructor(length: number, largest: number, weigh: (size: number) => number, heaviestOnly = false) {
    this.weights = new Float64Array(largest + 2).map((_, size) => (size === 0 ? 0 : weigh(size)));
    this.heaviestOnly = heaviestOnly;
    // With all symbols in common, all bulls is not for a probe, and all but one is impossible.
    this.replies = new Int32Array(length + 1).map((_, common) =>
      common < length ? common + 1 : length - 1 || 1,
    );
    this.evenRatings = new Float64Array(TABULATED * (length + 1));
    for (let common = 0; common <= length; common++) {
      for (let secrets = 1; secrets < TABULATED && secrets <= largest; secrets++) {
        this.evenRatings[common * TABULATED + secrets] = this.even(secrets, this.replies[common]!);
      }
    }
  }

  /** The weight of one part. */
  weigh(size: number): number {
    return this.weights[size]!;
  }

  /** The rating of a split. */
  rate(sizes: Int32Array): number {
    const { weights } = this;
    let rating = 0;
    // Until this is optimised, a typed array's length is a call.
    const count = sizes.length;
    if (this.heaviestOnly) for (let at = 0; at < count; at++) rating = Math.max(rating, weights[sizes[at]!]!);
    else for (let at = 0; at < count; at++) rating += weights[sizes[at]!]!;
    return rating;
  }

  /** The rating of the most even split of some secrets into at most so many parts. */
  even(secrets: number, parts: number): number {
    const size = Math.floor(secrets / parts);
    const larger = secrets - size * parts;
    if (this.heaviestOnly) return this.weigh(larger > 0 ? size + 1 : size);
    return (parts - larger) * this.weigh(size) + larger * this.weigh(size + 1);
  }

  /**
   * A rating that no probe of a family can beat, from the secrets with 0, 1, 2... symbols in common with it.
   * At best, the bulls spread each of these groups evenly. One such count often rules out all anagrams.
   */
  bestCase(commonSizes: Int32Array): number {
    let rating = 0;
    for (let common = 0, count = commonSizes.length; common < count; common++) {
      const secrets = commonSizes[common]!;
      const group =
        secrets < TABULATED
          ? this.evenRatings[common * TABULATED + secrets]!
          : this.even(secrets, this.replies[common]!);
      rating = this.heaviestOnly ? Math.max(rating, group) : rating + group;
    }
    return rating;
  }
}
