/** How far a proof has got. */
export interface SolveProgress {
  /** The number of commands that have been tried. */
  readonly tried: number;
  /** Seconds since the start. */
  readonly seconds: number;
  /** Whether a way to win has been found. */
  readonly won: boolean;
}

/** Thrown through a search to end it. */
export class OutOfTime extends Error {}

const TRIES_PER_LOOK = 64;
const SECONDS_PER_REPORT = 0.05;

/** Counts the work of a proof, reports it, and ends it when the time is up. */
export class Budget {
  tried = 0;
  won = false;
  private readonly start = performance.now();
  private nextLook = 0;
  private reported = -Infinity;

  constructor(
    private readonly timeLimit: number,
    private readonly onProgress?: (progress: SolveProgress) => void,
  ) {}

  /** Counts commands, or work of the same cost. */
  spend(tries = 1): void {
    this.tried += tries;
    if (this.tried < this.nextLook) return;
    this.nextLook = this.tried + TRIES_PER_LOOK;
    const { seconds } = this;
    if (seconds > this.timeLimit) throw new OutOfTime();
    if (seconds - this.reported < SECONDS_PER_REPORT) return;
    this.reported = seconds;
    this.onProgress?.({ tried: this.tried, seconds, won: this.won });
  }

  /** Goes on with a search for so many tries, or a share of the time that is left. It may be run again later. */
  run<Result>(search: Iterator<void, Result>, { tries = Infinity, share = 1 }): Result | undefined {
    const lastTry = this.tried + tries;
    const until = share === 1 ? Infinity : this.seconds + (this.timeLimit - this.seconds) * share;
    for (
      let steps = 1;
      this.tried < lastTry && (steps % TRIES_PER_LOOK > 0 || this.seconds < until);
      steps++
    ) {
      const step = search.next();
      if (step.done) return step.value;
    }
    return undefined;
  }

  private get seconds(): number {
    return (performance.now() - this.start) / 1000;
  }
}
