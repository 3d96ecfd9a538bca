import { isDirection } from "../words/direction";
import { claimOn } from "./claims";
import type { Driver } from "./contracts";
import { DEADLINE } from "./stopping";
import { attempt, ignore, nextTurn, within } from "./waiting";

/** Stands before a driver's `move`, so that no move follows the last stop. */
export interface Gate {
  /** Keeps the gate in place until this work has ended, even if that is after `lift`. */
  holdFor(work: Promise<unknown>): void;
  /** Waits for the moves that are still on their way, and tells whether they all arrived. */
  drain(): Promise<boolean>;
  /** Gives the driver its own `move` back. */
  lift(): void;
}

/**
 * Refuses moves once the signal is aborted. The gate goes on the driver itself and not on a wrapper, since
 * a program that drives by hand has the driver in a variable of its own. A frozen driver gets none.
 */
export function gateMoves(driver: Driver, signal: AbortSignal): Gate {
  const claim = claimOn(driver);
  claim.removeGate?.();
  const underWay = new Set<Promise<unknown>>();
  let held: Promise<unknown> = Promise.resolve();

  const gated = new Proxy(driver.move, {
    apply(move, self, args): Promise<void> {
      // A driver's stop() may be a move(null). The turn keeps a loop that retries from starving the stop.
      if (signal.aborted && isDirection(args[0])) return nextTurn().then(() => signal.throwIfAborted());
      const order = attempt<void>(() => Reflect.apply(move, self, args));
      const arrival = within(order, 2 * DEADLINE, ignore).catch(ignore);
      underWay.add(arrival);
      return order.finally(() => underWay.delete(arrival));
    },
  });
  const original = Object.getOwnPropertyDescriptor(driver, "move");
  Reflect.defineProperty(driver, "move", {
    ...(original ? {} : { configurable: true, writable: true }),
    value: gated,
  });

  function remove(): void {
    if (driver.move !== gated) return;
    if (original) Reflect.defineProperty(driver, "move", original);
    else Reflect.deleteProperty(driver, "move");
  }
  claim.removeGate = remove;

  return {
    holdFor(work): void {
      held = work;
    },
    async drain(): Promise<boolean> {
      if (underWay.size === 0) return true;
      // The wheels may be turning already.
      attempt(() => driver.stop()).catch(ignore);
      await Promise.all(underWay);
      return underWay.size === 0;
    },
    lift: () => void held.then(remove, remove),
  };
}
