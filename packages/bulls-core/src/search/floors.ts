import type { Code, Space } from "../codes/space";
import type { Symmetry } from "../codes/symmetry";
import { scaleOf } from "./heuristic";
import { Scale } from "./scale";
import type { Reach, Scanner } from "./scanner";

/** For so few secrets, a bound on the replies of each family will do: counting them costs more than it saves. */
const FEW = 20;

/**
 * Lower bounds on the cost of a set: the guesses that it takes to find each of its secrets, summed.
 * If no guess has more than b losing replies, then at best one secret is found by the first guess,
 * b by the second, b² by the third. That bounds a set by its size, and so a guess by the sizes of its parts.
 */
export class Floors {
  private readonly space: Space;
  private readonly scanner: Scanner;
  private readonly branches: number;
  private readonly scale: Scale;

  /** Makes bounds for these secrets and for all their subsets. */
  constructor(space: Space, scanner: Scanner, secrets: readonly Code[], symmetry: Symmetry) {
    this.space = space;
    this.scanner = scanner;
    this.branches = this.countBranches(secrets, symmetry);
    this.scale = new Scale(space.length, secrets.length, (size) => {
      let cost = 0;
      for (let left = size, found = 1; left > 0; left -= found, found *= this.branches) cost += left;
      return cost;
    });
  }

  /** For any set of this size. It is exact for one or two secrets. */
  ofSize(size: number): number {
    return this.scale.weigh(size);
  }

  /** For a set of this size after a guess with these parts. The winning part costs nothing more. */
  ofSplit(size: number, sizes: Int32Array): number {
    return size + this.scale.rate(sizes) - (sizes[this.space.win] as number);
  }

  /** For a set of this size after any probe of a family. */
  ofFamily(size: number, commonSizes: Int32Array): number {
    return size + this.scale.bestCase(commonSizes);
  }

  /** For a set of this size after any guess that is no anagram of a secret, and so has fewer replies. */
  ofStranger(size: number): number {
    return size + this.scale.even(size, Math.min(this.branches, this.space.win - this.space.length));
  }

  /** The probes that could bring a set of this size below the limit, if any could. */
  reachBelow(limit: number, size: number): Reach | undefined {
    // A probe finds no secret, so each takes two guesses at least.
    if (limit <= 2 * size) return undefined;
    return limit <= this.ofStranger(size) ? "anagrams" : "all";
  }

  /** For a set, by looking one guess ahead. With "anagrams" it is a little lower and many times cheaper. */
  lookAhead(secrets: readonly Code[], symmetry: Symmetry, reach: Reach): number {
    const size = secrets.length;
    const lowest = this.ofSize(size);
    let floor = reach === "all" ? Infinity : this.ofStranger(size);
    const visit = (_guess: Code, sizes: Int32Array): boolean => {
      floor = Math.min(floor, this.ofSplit(size, sizes));
      return floor <= lowest;
    };
    this.scanner.load(secrets, symmetry);
    const probes = this.scanner.scan(secrets, visit) ? undefined : this.reachBelow(floor, size);
    if (probes) this.scanner.scanProbes(probes, (common) => this.ofFamily(size, common) < floor, visit);
    return floor;
  }

  // No guess splits a subset into more parts than the whole.
  private countBranches(secrets: readonly Code[], symmetry: Symmetry): number {
    const parts = scaleOf("most-parts", this.space, secrets.length);
    let most = 1;
    const visit = (_guess: Code, sizes: Int32Array): boolean => {
      most = Math.max(most, -parts.rate(sizes) - (sizes[this.space.win] as number));
      return false;
    };
    this.scanner.load(secrets, symmetry);
    this.scanner.scan(secrets, visit);
    const isPromising = (common: Int32Array): boolean => {
      const bound = -parts.bestCase(common);
      if (secrets.length <= FEW) most = Math.max(most, bound);
      return bound > most;
    };
    this.scanner.scanProbes("all", isPromising, visit);
    return most;
  }
}
