import { RobotError } from "../error";
import type { Clock, Driver } from "./contracts";

/** Who is using a driver just now. */
export interface Claim {
  /** The signal of the `withRobot` that owns it. */
  owner?: AbortSignal;
  /** Resolves when the run that drives it has ended, stop and all. */
  run?: Promise<unknown>;
  /** The clock that this run was given, if any. */
  clock?: Clock;
  /** Removes the gate of an earlier `withRobot`, whose work may never end. */
  removeGate?: () => void;
}

/** A value that the ESM and the CommonJS copy of this package share. */
export function shared<T>(name: string, create: () => T): T {
  const scope = globalThis as Record<symbol, T | undefined>;
  const key = Symbol.for(`@labs/robot/${name}`);
  scope[key] ??= create();
  return scope[key];
}

/** The one record of who uses this driver. */
export function claimOn(driver: Driver): Claim {
  const claims = shared("claims", () => new WeakMap<Driver, Claim>());
  const claim = claims.get(driver) ?? {};
  claims.set(driver, claim);
  return claim;
}

/** The error for a second user of a robot. */
export function busy(what = "This robot"): RobotError {
  return new RobotError("busy", `${what} is in use by another run. Wait for that one to end, or stop it.`);
}
