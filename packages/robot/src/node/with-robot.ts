import type { EventEmitter } from "node:events";
import { constants } from "node:os";
import { hasCode, messageOf, RobotError } from "../error";
import { shared } from "../run/claims";
import type { Driver } from "../run/contracts";
import { type Guard, own, stopInPassing, type Work } from "../run/ownership";
import { unconfirmed } from "../run/stopping";
import { ignore, within } from "../run/waiting";

type Listener = readonly [
  source: EventEmitter,
  event: string,
  handle: (error: NodeJS.ErrnoException) => void,
];

// Ctrl-Z counts too: a suspended program can't stop its robot.
const POSIX_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGTSTP"] as const;
const WINDOWS_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"] as const;

/**
 * Runs a program on a robot, and sees that the robot stops. It sends a stop first, and a stop and a
 * close last, however the work ends. From the moment it is ending, the driver's `move` rejects.
 *
 * On SIGINT (however often), SIGTERM, SIGHUP, SIGQUIT or Ctrl-Z it stops the robot and then ends the
 * process with 128 plus the signal's number; on a closed stdout, with 0. An uncaught error anywhere
 * in the program stops the robot and rejects the promise.
 * @param driver - A driver, or the promise of one, so that connecting is guarded too.
 * @example
 * ```ts
 * await withRobot(createSimulator(), (options) => run("forward, then left", options));
 * ```
 * @throws {@link index!RobotError} `stop-unconfirmed` if the robot may still be moving, or `busy`.
 * Otherwise what the work or the driver threw.
 */
export async function withRobot<T>(driver: Driver | Promise<Driver>, work: Work<T>): Promise<T> {
  const guard: Guard = { ending: new AbortController() };
  // With several robots in one process, the last to stop ends it.
  const exit = shared<{ robots: number; code?: number }>("exit", () => ({ robots: 0 }));
  const listeners = listenersFor(guard, (code, reason) => {
    exit.code ??= code;
    guard.ending.abort(new RobotError("interrupted", reason));
  });
  const uncaught: unknown[] = [];
  listeners.push([process, "uncaughtException", (error) => uncaught.push(error)]);
  exit.robots++;
  for (const [source, event, handle] of listeners) source.on(event, handle);
  try {
    const result = await own(driver, work, guard);
    // One that came during the last stop or the close had no work left to end.
    if (uncaught.length > 0) throw uncaught[0];
    return result;
  } catch (error) {
    if (exit.code !== undefined && hasCode(error, "stop-unconfirmed")) {
      exit.code ||= 1;
      await warn(error.message);
    }
    throw error;
  } finally {
    exit.robots--;
    if (exit.code !== undefined) await (exit.robots === 0 ? process.exit(exit.code) : new Promise(ignore));
    for (const [source, event, handle] of listeners) source.off(event, handle);
  }
}

function listenersFor(guard: Guard, leave: (code: number, reason: string) => void): Listener[] {
  const signals = process.platform === "win32" ? WINDOWS_SIGNALS : POSIX_SIGNALS;
  const fail = (error: unknown): void => guard.ending.abort(error);
  const stuck = "The work can never finish: it waits for something that will not happen.";
  return [
    ...signals.map(
      (name): Listener => [process, name, () => leave(128 + constants.signals[name], `Stopped by ${name}.`)],
    ),
    [
      process.stdout,
      "error",
      (error) => (error.code === "EPIPE" ? leave(0, "The output was closed.") : fail(outputError(error))),
    ],
    [process.stderr, "error", ignore],
    [process, "uncaughtException", fail],
    [process, "beforeExit", () => fail(new RobotError("interrupted", stuck))],
    [process, "exit", () => stopAtExit(guard)],
  ];
}

function outputError(cause: Error): RobotError {
  return new RobotError("interrupted", `Could not write the output: ${messageOf(cause)}`, { cause });
}

// After process.exit() only synchronous code runs, so nothing can confirm this stop.
function stopAtExit(guard: Guard): void {
  if (!guard.driver) return;
  stopInPassing(guard);
  void warn(unconfirmed("The program exited before a stop could be confirmed.").message);
}

function warn(text: string): Promise<unknown> {
  const line = `WARNING: ${text.replace(/\p{Cc}/gu, " ")}\n`;
  return within(new Promise((written) => process.stderr.write(line, written)), 1, ignore);
}
