// biome-ignore-all lint/style/noNonNullAssertion: the tables cover every size up to the largest
/**
 * Rates a split by the sizes of its parts, lower being better: by the sum of their weights, or by the
 * heaviest. Weights must be convex (each further secret adds at least as much as the one before), for
 * then no split beats an even one.
 */
export class Scale {
  private readonly weights: Float64Array;
  private readonly heaviestOnly: boolean;
  /** The ratings of even splits that `bestCase` has needed, by secrets and then by symbols in common. */
  private evenRatings = new Float64Array(0);

  constructor(largest: number, weigh: (size: number) => number, heaviestOnly = false) {
    this.weights = new Float64Array(largest + 2);
    for (let size = 1; size < this.weights.length; size++) this.weights[size] = weigh(size);
    this.heaviestOnly = heaviestOnly;
  }

  /** The weight of one part. */
  weigh(size: number): number {
    return this.weights[size]!;
  }

  /** The rating of a split. */
  rate(sizes: Int32Array): number {
    const { weights } = this;
    let rating = 0;
    if (this.heaviestOnly)
      for (let at = 0; at < sizes.length; at++) rating = Math.max(rating, weights[sizes[at]!]!);
    else for (let at = 0; at < sizes.length; at++) rating += weights[sizes[at]!]!;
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
    const groups = commonSizes.length;
    let rating = 0;
    for (let common = 0; common < groups; common++) {
      const at = commonSizes[common]! * groups + common;
      if (at >= this.evenRatings.length) this.tabulate(groups, commonSizes[common]!);
      rating = this.heaviestOnly ? Math.max(rating, this.evenRatings[at]!) : rating + this.evenRatings[at]!;
    }
    return rating;
  }

  private tabulate(groups: number, secrets: number): void {
    const length = groups - 1;
    const rows = Math.min(2 * secrets + 1, this.weights.length - 1);
    this.evenRatings = new Float64Array(rows * groups).map((_, at) => {
      const common = at % groups;
      // With all symbols in common, all bulls is not for a probe, and all but one is impossible.
      return this.even((at - common) / groups, common < length ? common + 1 : Math.max(1, length - 1));
    });
  }
}
