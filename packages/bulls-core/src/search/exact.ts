import type { Code, Space } from "../codes/space";
import { narrow, type Symmetry } from "../codes/symmetry";
import { Floors } from "./floors";
import { scaleOf } from "./heuristic";
import { type Known, Memory } from "./memory";
import type { Meter } from "./meter";
import type { Scale } from "./scale";
import { OVERHEAD, Scanner } from "./scanner";
import { type Span, within } from "./span";

/** The efforts that a set can be given, each dearer than the one before. */
const [GLANCE, LOOK, SOLVE] = [1, 2, 3];

/** Solving a set this small is hardly dearer than a full look ahead. */
const SMALL = 12;

/** Some secrets, and what is known of their cost. */
interface Part {
  readonly secrets: readonly Code[];
  readonly known: Known;
}

/** A guess that its first bound has not ruled out. */
interface Option {
  readonly guess: Code;
  readonly floor: number;
  readonly rank: number;
}

/** The search for one set's best guess. */
interface Contest extends Part {
  readonly symmetry: Symmetry;
  /** The cost to beat: the limit, until a guess gets below it. */
  best: number;
  /** The lowest bound among the guesses that did not beat it. */
  runnerUp: number;
}

/** Finds the guess after which the fewest guesses in all find every secret, by branch and bound over sets. */
export class ExactSearch {
  private readonly space: Space;
  private readonly meter: Meter;
  private readonly scanner: Scanner;
  private readonly floors: Floors;
  private readonly entropy: Scale;
  private readonly memory = new Memory();

  /** Prepares to search these secrets and their subsets. */
  constructor(space: Space, meter: Meter, secrets: readonly Code[], symmetry: Symmetry) {
    this.space = space;
    this.meter = meter;
    this.scanner = new Scanner(space, meter);
    this.floors = new Floors(space, this.scanner, secrets, symmetry);
    this.entropy = scaleOf("entropy", space, secrets.length);
  }

  /** An optimal guess. Progress is reported within the span. */
  choose(secrets: readonly Code[], symmetry: Symmetry, span?: Span): Code {
    if (secrets.length <= 2) return secrets[0] as Code;
    const part = this.recall(secrets);
    this.solve(part, symmetry, Infinity, span);
    return part.known.guess;
  }

  private recall(secrets: readonly Code[]): Part {
    return { secrets, known: this.memory.recall(secrets, this.floors.ofSize(secrets.length)) };
  }

  /** Finds the exact cost of a set if that is below the limit, or else raises its floor to the limit or more. */
  private solve({ secrets, known }: Part, symmetry: Symmetry, limit: number, span?: Span): void {
    if (known.guess >= 0) return;
    this.memory.invest(known, SOLVE);
    const contest: Contest = { secrets, known, symmetry, best: limit, runnerUp: Infinity };
    // Candidates go first: they are few and usually good, and their cost rules out most probes unseen.
    const share = secrets.length === this.space.size ? 1 : 0.4;
    this.tryInTurn(contest, this.listCandidates(contest), within(span, 0, share));
    if (contest.best > known.floor) this.tryInTurn(contest, this.listProbes(contest), within(span, share, 1));
    known.floor = known.guess >= 0 ? contest.best : contest.runnerUp;
  }

  private listCandidates(contest: Contest): Option[] {
    const options: Option[] = [];
    this.scanner.load(contest.secrets, contest.symmetry);
    this.scanner.scan(contest.secrets, (guess, sizes) => this.enlist(contest, options, guess, sizes));
    return options;
  }

  private listProbes(contest: Contest): Option[] {
    const options: Option[] = [];
    const size = contest.secrets.length;
    const reach = this.floors.reachBelow(contest.best, size);
    if (reach !== "all") admits(contest, reach ? this.floors.ofStranger(size) : 2 * size);
    if (!reach) return options;
    this.scanner.load(contest.secrets, contest.symmetry);
    this.scanner.scanProbes(
      reach,
      (common) => admits(contest, this.floors.ofFamily(size, common)),
      (guess, sizes) => this.enlist(contest, options, guess, sizes),
    );
    return options;
  }

  /** Adds a guess to the options if it has a chance, and says whether no later one can be better. */
  private enlist(contest: Contest, options: Option[], guess: Code, sizes: Int32Array): boolean {
    const size = contest.secrets.length;
    const floor = this.floors.ofSplit(size, sizes);
    // A probe that leaves all secrets together would lead back to this same set.
    if (!admits(contest, floor) || sizes.includes(size)) return false;
    options.push({ guess, floor, rank: this.entropy.rate(sizes) });
    const tellsAllApart = floor === 2 * size - (sizes[this.space.win] as number);
    return tellsAllApart;
  }

  private tryInTurn(contest: Contest, options: Option[], span?: Span): void {
    // The sooner a good guess is found, the lower the limit for all the rest.
    options.sort((a, b) => a.rank - b.rank);
    for (let turn = 0; turn < options.length && contest.best > contest.known.floor; turn++) {
      const { guess, floor } = options[turn] as Option;
      if (!admits(contest, floor)) continue;
      if (span) this.meter.reach(span.from + ((span.to - span.from) * turn) / options.length);
      const cost = this.costOf(
        contest,
        guess,
        within(span, turn / options.length, (turn + 1) / options.length),
      );
      if (!admits(contest, cost)) continue;
      contest.best = cost;
      contest.known.guess = guess;
    }
  }

  /** The exact cost after a guess if that beats the best so far, or else a bound that shows it does not. */
  private costOf({ secrets, symmetry, best }: Contest, guess: Code, span?: Span): number {
    this.meter.spend(OVERHEAD * secrets.length);
    const parts = this.space.partition(secrets, guess);
    const open: Part[] = [];
    let cost = secrets.length;
    for (let reply = 0; reply < this.space.win; reply++) {
      const members = parts[reply];
      if (!members) continue;
      const part = members.length > 2 ? this.recall(members) : undefined;
      cost += part ? part.known.floor : this.floors.ofSize(members.length);
      if (part && part.known.guess < 0) open.push(part);
    }
    if (cost >= best || open.length === 0) return cost;

    // Cheap bounds for all parts come before dear ones for any, and small parts before large ones, so that
    // the largest part, if it is reached at all, is searched under the tightest limit.
    open.sort((a, b) => a.secrets.length - b.secrets.length);
    const next = narrow(this.space, symmetry, guess);
    for (let effort = GLANCE; effort <= SOLVE; effort++) {
      for (const part of open) {
        cost -= part.known.floor;
        if (effort === SOLVE) this.solve(part, next, best - cost, span && spanOf(part, open, span));
        else if (effort === LOOK && part.secrets.length <= SMALL) this.solve(part, next, best - cost);
        else this.raiseFloor(part, next, effort);
        cost += part.known.floor;
        if (cost >= best) return cost;
      }
    }
    return cost;
  }

  private raiseFloor({ secrets, known }: Part, symmetry: Symmetry, effort: number): void {
    if (known.effort >= effort) return;
    const floor = this.floors.lookAhead(secrets, symmetry, effort === GLANCE ? "anagrams" : "all");
    known.floor = Math.max(known.floor, floor);
    // Below the bound for strangers, looking at them too could change nothing.
    this.memory.invest(known, floor < this.floors.ofStranger(secrets.length) ? LOOK : effort);
  }
}

/** Whether a bound leaves a chance to beat the best. One that does not is noted, as it bounds the set. */
function admits(contest: Contest, floor: number): boolean {
  if (floor < contest.best) return true;
  contest.runnerUp = Math.min(contest.runnerUp, floor);
  return false;
}

// The time that a part takes grows about as the cube of its size.
function spanOf(part: Part, parts: readonly Part[], span: Span): Span | undefined {
  const weigh = (count: number): number =>
    parts.slice(0, count).reduce((sum, { secrets }) => sum + secrets.length ** 3, 0);
  const index = parts.indexOf(part);
  return within(span, weigh(index) / weigh(parts.length), weigh(index + 1) / weigh(parts.length));
}
