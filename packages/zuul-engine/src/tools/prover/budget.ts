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

const SECONDS_PER_REPORT = 0.05;

/** Counts the work of a proof, reports it, and ends it when the time is up. */
export class Budget {
  tried = 0;
  won = false;
  private readonly start = performance.now();
  private reported = -Infinity;

  constructor(
    private readonly timeLimit: number,
    private readonly onProgress?: (progress: SolveProgress) => void,
  ) {}

  /** Counts commands, or work of the same cost. */
  spend(tries = 1): void {
    this.tried += tries;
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
    while (this.tried < lastTry && this.seconds < until) {
      const step = search.next();
      if (step.done) return step.value;
    }
    return undefined;
  }

  private get seconds(): number {
    return (performance.now() - this.start) / 1000;
  }
}
