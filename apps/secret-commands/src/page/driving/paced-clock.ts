import type { Clock } from "@labs/robot";

/** Real seconds that the clock will catch up on, since a browser's timers run late. */
const SLACK = 0.03;

/**
 * A clock that runs at a speed that may change. Its time passes in sleeps only, so a move has its exact
 * length and a message the same path at any speed.
 */
export function pacedClock(speed: () => number): Clock {
  let time = 0;
  let due = 0;
  return {
    now: () => time,
    async sleep(seconds, signal): Promise<void> {
      const real = performance.now() / 1000;
      due = Math.max(due, real - SLACK) + seconds / speed();
      if (due > real) await new Promise((wake) => setTimeout(wake, (due - real) * 1000));
      signal?.throwIfAborted();
      time += seconds;
    },
  };
}
