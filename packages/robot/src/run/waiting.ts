import { RobotError } from "../error";

/** Takes a result or an error that nobody needs. */
export function ignore(): void {}

/** Calls a function of the user's, so that a throw and a plain value both come as a promise. */
export async function attempt<T>(call: () => T | Promise<T>): Promise<T> {
  return call();
}

const waiting = /* @__PURE__ */ new WeakMap<AbortSignal, Set<(reason: unknown) => void>>();

// One listener for each signal, since Node warns of a leak at the eleventh.
function waitersOn(signal: AbortSignal): Set<(reason: unknown) => void> {
  const known = waiting.get(signal);
  if (known) return known;
  const waiters = new Set<(reason: unknown) => void>();
  waiting.set(signal, waiters);
  signal.addEventListener("abort", () => {
    for (const reject of waiters) reject(signal.reason);
  });
  return waiters;
}

/** Settles as the promise does, or rejects with the signal's reason if that comes first. */
export function untilAborted<T>(promise: Promise<T>, signal?: AbortSignal): Promise<T> {
  if (!signal) return promise;
  return new Promise((resolve, reject) => {
    if (signal.aborted) reject(signal.reason);
    const waiters = waitersOn(signal).add(reject);
    promise.then(resolve, reject).finally(() => waiters.delete(reject));
  });
}

/** Settles as the promise does, or as `late` does once that many real seconds have passed. */
export function within<T, Late>(promise: Promise<T>, seconds: number, late: () => Late): Promise<T | Late> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(attempt(late)), seconds * 1000);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The error for a call to a device that missed its deadline. */
export function overdue(what: string, seconds: number): RobotError {
  return new RobotError("no-reply", `${what} did not finish in ${seconds} s.`);
}

/** Rejects with `no-reply` if the call to a device takes longer than that many real seconds. */
export function withDeadline<T>(call: Promise<T>, seconds: number, what: string): Promise<T> {
  return within(call, seconds, () => {
    throw overdue(what, seconds);
  });
}

/** Lets signals, input and timers have their turn. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === "function") return void setImmediate(resolve);
    // A browser slows a chain of timers to 4 ms each, but not a chain of messages.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}
