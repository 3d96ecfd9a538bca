import type { Direction } from "../words/direction";
import type { Clock, Driver, Move } from "./contracts";
import { stopAfter, stopMotors } from "./stopping";
import { attempt, ignore, overdue, untilAborted, withDeadline, within } from "./waiting";

/** Seconds between two readings of the stall sensor. */
const POLL = 0.01;
const INSTANT = 1e-6;
/** Real seconds that a driver gets to start even the shortest move, before a stop is sent after it. */
const TIME_TO_START = 0.5;

/** What a move needs from its run. */
export interface Motion {
  readonly driver: Driver;
  readonly clock: Clock;
  readonly signal: AbortSignal;
  readonly deadline: number;
}

interface Ending {
  readonly elapsed: number;
  readonly stalled: boolean;
  /** A reading that was still on its way when the time was up. */
  readonly unanswered?: Promise<unknown>;
}

/** Makes one move. However it ends, a stop is the last thing that the driver is told. */
export async function makeMove(motion: Motion, direction: Direction, seconds: number): Promise<Move> {
  const { driver, clock, signal, deadline } = motion;
  let starting: Promise<void> | undefined;
  let ending: Ending;
  try {
    signal.throwIfAborted();
    // The stop will take as long to reach the wheels as the move does, so time runs from the order.
    const start = clock.now();
    starting = startMotors(motion, direction);
    const patience = Math.min(Math.max(seconds, TIME_TO_START), 2 * deadline);
    if (
      (await untilAborted(
        within(starting, patience, () => "late"),
        signal,
      )) === "late"
    ) {
      ending = { elapsed: Math.max(clock.now() - start || 0, seconds), stalled: false };
      await overtake(driver, starting);
    } else {
      starting = undefined;
      ending = await watch(motion, start, seconds);
    }
  } catch (error) {
    if (starting && signal.aborted) await overtake(driver, starting).catch(ignore);
    throw await stopAfter(error, driver, deadline);
  }
  await stopMotors(driver, deadline);
  if (ending.unanswered) await untilAborted(ending.unanswered, signal);
  return { direction, seconds, elapsed: Math.round(ending.elapsed * 1e6) / 1e6, stalled: ending.stalled };
}

// The wheels may be turning already, or the order may be yet to land: one stop goes now, and one after it.
function overtake(driver: Driver, starting: Promise<void>): Promise<void> {
  attempt(() => driver.stop()).catch(ignore);
  return starting;
}

async function startMotors({ driver, deadline }: Motion, direction: Direction): Promise<void> {
  const order = attempt(() => driver.move(direction));
  await within(order, deadline, () => {
    // An order that was given up on may still land, long after the stop, even if it then fails.
    order.finally(() => driver.stop()).catch(ignore);
    throw overdue("The driver's move()", deadline);
  });
}

async function watch(
  { driver, clock, signal, deadline }: Motion,
  start: number,
  seconds: number,
): Promise<Ending> {
  // Counting the sleeps too ends the move even by a clock that stands still or is set back.
  let slept = 0;
  let readingTime = 0;
  const elapsed = (): number => Math.max(clock.now() - start || 0, slept);
  while (seconds - elapsed() > INSTANT) {
    const asked = elapsed();
    // A reading that can't be back in time would only hold up the stop.
    if (driver.isStalled && seconds - asked > readingTime) {
      const reading = withDeadline(
        attempt(() => driver.isStalled?.()),
        deadline,
        "The driver's isStalled()",
      );
      const timeLeft = Math.min(seconds - asked, 2 * deadline);
      const stalled = await untilAborted(
        within(reading.then(Boolean), timeLeft, () => "late"),
        signal,
      );
      if (stalled === "late") return { elapsed: elapsed(), stalled: false, unanswered: reading };
      if (stalled) return { elapsed: elapsed(), stalled: true };
      // One slow reading must not blind the rest of the move.
      readingTime = Math.min(elapsed() - asked, 5 * POLL);
    }
    const pause = Math.min(driver.isStalled ? asked + POLL : asked + 60, seconds) - elapsed();
    if (pause <= 0) continue;
    await untilAborted(
      attempt(() => clock.sleep(pause, signal)),
      signal,
    );
    slept += pause;
  }
  return { elapsed: elapsed(), stalled: false };
}
