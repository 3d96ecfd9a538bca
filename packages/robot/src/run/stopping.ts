import { hasCode, messageOf, RobotError } from "../error";
import type { Driver } from "./contracts";
import { attempt, withDeadline } from "./waiting";

/** Real seconds that a call to a driver may take, unless the run says otherwise. */
export const DEADLINE = 2.5;

/** The error for a stop that nothing confirmed. It outranks whatever else went wrong. */
export function unconfirmed(cause: unknown): RobotError {
  if (hasCode(cause, "stop-unconfirmed")) return cause;
  const message = `${messageOf(cause)} The robot may still be moving: switch it off or pick it up.`;
  return new RobotError("stop-unconfirmed", message, { cause });
}

/**
 * Stops the motors, with a second try. If only that one works, it still rejects, with the first
 * one's fault: the robot stands, but a driver that drops stops is not one to go on with.
 */
export async function stopMotors(driver: Driver, deadline = DEADLINE): Promise<void> {
  const stop = (seconds: number): Promise<void> =>
    withDeadline(
      attempt(() => driver.stop()),
      seconds,
      "The driver's stop()",
    );
  try {
    await stop(2 * deadline);
  } catch (error) {
    await stop(deadline / 2).catch(() => Promise.reject(unconfirmed(error)));
    throw hasCode(error, "stop-unconfirmed") ? (error.cause ?? error) : error;
  }
}

/** Stops the motors after a failure, and gives the error that the caller most needs to hear of. */
export function stopAfter(failure: unknown, driver: Driver, deadline = DEADLINE): Promise<unknown> {
  return stopMotors(driver, deadline).then(
    () => failure,
    (error) => (hasCode(error, "stop-unconfirmed") ? error : failure),
  );
}
