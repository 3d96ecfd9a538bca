import { realClock } from "../run/clocks";
import type { Direction } from "../words/direction";

/** Seconds that a robot gets to come free of what stalled an earlier move. */
const TIME_TO_COME_FREE = 0.5;

/** Turns a robot's reports of a stall into an answer about the current move. */
export interface StallFlag {
  /** A move starts, or with null ends. */
  begin(direction: Direction | null): void;
  report(raised: boolean): void;
  /** Whether the current move is stalled. It stays so, even if the report was brief. */
  readonly stalled: boolean;
}

/** A flag for a sensor that reports all the time, or for one that may report only its changes. */
export function createStallFlag(sensor: "streams" | "may-be-quiet"): StallFlag {
  let current: Direction | null = null;
  let blocked: Direction | null = null;
  let raised = false;
  let reported = false;
  let excusedUntil = 0;
  const excused = (): boolean => realClock.now() < excusedUntil;
  return {
    begin(direction): void {
      current = direction;
      // A bumper that is still pressed sends no second report to a robot that pushes on.
      reported = sensor === "may-be-quiet" && raised && direction !== null && direction === blocked;
      excusedUntil = raised && !reported ? realClock.now() + TIME_TO_COME_FREE : 0;
      if (direction !== null && !reported) blocked = null;
    },
    report(now): void {
      raised = now;
      if (raised && current !== null) {
        reported = true;
        if (!excused()) blocked = current;
      } else if (excused()) {
        reported = false;
        excusedUntil = 0;
      }
    },
    get stalled(): boolean {
      return reported && !excused();
    },
  };
}
