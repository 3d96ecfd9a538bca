import { WorldError, type WorldErrorCode } from "../error";
import { describe } from "../image/describe";
import { isImage } from "../image/tree";
import type { WorldEvent } from "./events";
import type { Clause, Handlers } from "./handlers";
import { snapshot } from "./snapshot";

/** The moment at which clauses are called. */
export interface Occasion<S> {
  readonly handlers: Handlers<S>;
  /** The last good state, for the error if there is one. */
  readonly state: S | undefined;
  readonly event: WorldEvent | undefined;
  /** The budget for `snapshot`. */
  readonly watch: number;
}

/** What the clause should have returned, if the result is not that. */
function lack(clause: Clause, result: unknown): string | false {
  if (clause === "toDraw" || clause === "lastPicture") return !isImage(result) && "an image";
  if (clause === "stopWhen" || clause === "checkWith") return typeof result !== "boolean" && "true or false";
  return (result === undefined || result instanceof Promise) && "the next state";
}

/** Calls one of the user's clauses, and turns each way in which it can go wrong into a `WorldError`. */
export function call<Result, S>(occasion: Occasion<S>, clause: Clause, ...args: [S, ...unknown[]]): Result {
  const { handlers, state, event, watch } = occasion;
  const fault = (code: WorldErrorCode, what: string, options?: ErrorOptions): WorldError => {
    const when = event ? ` The event was ${JSON.stringify(event)}.` : "";
    return new WorldError(code, `${clause} ${what}${when}`, { ...options, clause, event, state });
  };
  const undo = snapshot(args[0], watch);
  let result: unknown;
  try {
    result = Reflect.apply(handlers[clause] as () => unknown, handlers, args);
  } catch (cause) {
    undo();
    const message = cause instanceof Error ? cause.message : describe(cause);
    throw fault("handler-failed", `threw: ${message.replace(/[^.?!]$/, "$&.")}`, { cause });
  }
  if (undo()) {
    throw fault(
      "state-mutated",
      "changed its state in place. Make a new one, as in { ...state, x: 1 } or [...list, item], and copy a list to sort it.",
    );
  }
  const expected = lack(clause, result);
  if (expected) {
    const got = result instanceof Promise ? "a promise: it can't be async" : describe(result);
    const cure = result === undefined ? " Is a return missing?" : "";
    throw fault("bad-result", `must return ${expected}, but returned ${got}.${cure}`);
  }
  if (clause === "checkWith" && !result) throw fault("check-failed", `refused ${describe(args[0])}.`);
  return result as Result;
}
