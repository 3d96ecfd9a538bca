import { demand } from "../checks/arguments";
import { hasCode, RobotError } from "../error";
import { busy, claimOn } from "./claims";
import type { Driver, RunOptions } from "./contracts";
import { type Gate, gateMoves } from "./gate";
import { demandDriver } from "./options";
import { DEADLINE, stopAfter, stopMotors, unconfirmed } from "./stopping";
import { attempt, ignore, untilAborted, withDeadline, within } from "./waiting";

/** Seconds that interrupted work gets for its `finally` blocks, while the robot stands. */
const TIME_TO_UNWIND = 1;
/** The deadline, in seconds, of one more stop after one that went unconfirmed. */
const LAST_CHANCE = 0.4;
const MOVE_ADRIFT = "The driver's move() never finished, so it may reach the robot after the last stop.";

/** What a program does with a robot. Pass the options on to `run` or `executeCommand`. */
export type Work<T> = (options: RunOptions) => T | Promise<T>;

/** What a platform's `withRobot` tells {@link own}, and hears from it. */
export interface Guard {
  /** Aborted when the platform wants the robot stopped. */
  readonly ending: AbortController;
  /** The driver, from the moment it is ours until it is closed. */
  driver?: Driver;
}

/** The part of `withRobot` that every platform shares: the first stop, the work, the last stop, the close. */
export async function own<T>(source: Driver | Promise<Driver>, work: Work<T>, guard: Guard): Promise<T> {
  const { signal } = guard.ending;
  const driver = await connected(Promise.resolve(source), signal);
  demandDriver("withRobot", driver);
  const claim = claimOn(driver);
  if (claim.owner || claim.run) throw busy();
  claim.owner = signal;
  guard.driver = driver;
  const gate = gateMoves(driver, signal);
  const close = (): Promise<void> =>
    withDeadline(
      attempt(() => driver.close?.()),
      2 * DEADLINE,
      "The driver's close()",
    );
  try {
    const result = await workAndStop(driver, work, guard.ending, gate).catch(async (error) => {
      await close().catch(ignore);
      throw error;
    });
    await close();
    return result;
  } finally {
    gate.lift();
    claim.owner = undefined;
    guard.driver = undefined;
  }
}

/** Sends a stop before it returns, for a process or page that may never run again. */
export function stopInPassing({ driver }: Guard): void {
  attempt(() => (driver?.stopNow ? driver.stopNow() : driver?.stop())).catch(ignore);
}

// A connection under way gets time to finish, since only a driver can put its robot back to rest.
function connected(connecting: Promise<Driver>, signal: AbortSignal): Promise<Driver> {
  return untilAborted(connecting, signal).catch((error) =>
    within(connecting, 2 * DEADLINE, () => {
      connecting.then((driver) => driver.close?.()).catch(ignore);
      throw error;
    }),
  );
}

async function workAndStop<T>(
  driver: Driver,
  work: Work<T>,
  ending: AbortController,
  gate: Gate,
): Promise<T> {
  const { signal } = ending;
  const claim = claimOn(driver);
  const endRuns = async (): Promise<void> => {
    ending.abort(new RobotError("closed", "withRobot has ended. Await every run inside it."));
    await claim.run;
  };
  await stopMotors(driver);
  const working = attempt(() => {
    demand(typeof work === "function", "withRobot: work", "a function", work);
    signal.throwIfAborted();
    return work({ driver, signal });
  });
  gate.holdFor(working);
  let result: T;
  try {
    result = await untilAborted(working, signal);
  } catch (error) {
    // A program that drives by hand has no run to stop for it.
    if (signal.aborted && !claim.run) attempt(() => driver.stop()).catch(ignore);
    await endRuns();
    const last = await within(working, TIME_TO_UNWIND, ignore).catch((fault: unknown) => fault);
    const drained = await gate.drain();
    // A last stop that works makes an earlier warning untrue, but must not keep a true one waiting.
    const fault = hasCode(error, "stop-unconfirmed") ? (error.cause ?? error) : error;
    const outcome = await stopAfter(
      drained ? fault : unconfirmed(MOVE_ADRIFT),
      driver,
      hasCode(last, "stop-unconfirmed") ? LAST_CHANCE : DEADLINE,
    );
    throw hasCode(outcome, "stop-unconfirmed") && hasCode(last, "stop-unconfirmed") ? last : outcome;
  }
  await endRuns();
  if (!(await gate.drain())) throw await stopAfter(unconfirmed(MOVE_ADRIFT), driver);
  await stopMotors(driver);
  return result;
}
