import { badArgument, didYouMean } from "../image/describe";
import type { Image } from "../image/tree";
import type { MouseEventName } from "./events";

/** A state that ends the world. {@link stopWith} makes one. */
export interface Stop<S> {
  /** Tells it from a state. */
  readonly "@labs/world-state/stop": true;
  /** The state that the world ends in. */
  readonly state: S;
}

/** The clauses of big-bang. Each is a pure function: it returns a new state and leaves the old one alone. */
export interface Handlers<S> {
  /** Pictures a state. It never sees the state that stopped the world. */
  toDraw(state: S): Image;
  /** Gives the state after a tick of the clock. */
  onTick?(state: S): S | Stop<S>;
  /** Seconds between ticks, above 0. @defaultValue 1/28 */
  readonly tickRate?: number;
  /** How often `onTick` runs, a whole number from 0. The tick after that stops the world. @defaultValue no limit */
  readonly tickLimit?: number;
  /** Gives the state after a mouse event. Only the primary button or a touch makes button events. */
  onMouse?(state: S, x: number, y: number, event: MouseEventName): S | Stop<S>;
  /** Gives the state after a key goes down, and again each time that a held key repeats. */
  onKey?(state: S, key: string): S | Stop<S>;
  /** Gives the state after a key comes up. */
  onRelease?(state: S, key: string): S | Stop<S>;
  /** Whether a state ends the world. It sees the initial state too. */
  stopWhen?(state: S): boolean;
  /** Pictures the state that ended the world. Without it, the picture before that stays. */
  lastPicture?(state: S): Image;
  /** Whether a value is a proper state. Any other is an error. */
  checkWith?(state: S): boolean;
}

/** The name of a clause that is a function. */
export type Clause = Exclude<keyof Handlers<unknown>, "tickRate" | "tickLimit">;

const STOP = "@labs/world-state/stop";
const CLAUSES = "toDraw onTick onMouse onKey onRelease stopWhen lastPicture checkWith";

/**
 * Ends the world in the given state, when an `on...` handler returns it. `stopWhen` is not asked.
 * @example
 * ```ts
 * const onKey = (score: number, key: string) => (key === "q" ? stopWith(score) : score + 1);
 * ```
 */
export function stopWith<S>(state: S): Stop<S> {
  if (state === undefined) throw badArgument("stopWith", 1, "a state", state);
  return { [STOP]: true, state };
}

export const isStop = <S>(value: S | Stop<S>): value is Stop<S> => (value as Stop<S>)?.[STOP] === true;

/** The state in what a handler gave, whether or not it ends the world. */
export const stateOf = <S>(value: S | Stop<S>): S => (isStop(value) ? value.state : value);

/** Checks the two arguments that every world starts from. */
export function checkProgram<S>(caller: string, initial: S | Stop<S>, handlers: Handlers<S>): void {
  const demand = (holds: unknown, what: string, got: unknown): void => {
    if (!holds) throw badArgument(caller, 2, `handlers ${what}`, got);
  };
  if (initial === undefined) throw badArgument(caller, 1, "a state", initial);
  demand(handlers?.toDraw, "with a function toDraw", handlers?.toDraw);
  const { tickRate = 1, tickLimit = 0 } = handlers;
  demand(Number.isFinite(tickRate) && tickRate > 0, "whose tickRate is seconds above 0", tickRate);
  demand(Number.isInteger(tickLimit) && tickLimit >= 0, "whose tickLimit is a whole number", tickLimit);
  const clauses = CLAUSES.split(" ") as Clause[];
  for (const name of clauses) {
    const clause = handlers[name];
    demand(clause === undefined || typeof clause === "function", `whose ${name} is a function`, clause);
  }
  // A misspelt clause would otherwise just never run.
  const known = [...clauses, "tickRate", "tickLimit"];
  for (const name of Object.keys(handlers)) {
    if (known.includes(name) || !/^(on|to|tick|stop|last|check)/i.test(name)) continue;
    throw badArgument(caller, 2, `handlers named ${known.join(", ")}`, name, didYouMean(name, known));
  }
}
