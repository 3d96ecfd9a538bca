import { RobotError, type RobotErrorCode } from "../error";

/** Throws unless `holds`, naming the culprit, what was expected and what came. */
export type Demand = (holds: boolean, culprit: string, expected: string, got: unknown) => asserts holds;

/** A value in a few words, for an error message. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (value instanceof Promise) return "a promise (is an await missing?)";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** Makes a check that throws with the given code. */
export function demanding(code: RobotErrorCode): Demand {
  return (holds, culprit, expected, got) => {
    if (!holds) throw new RobotError(code, `${culprit} must be ${expected}, but got ${show(got)}.`);
  };
}

/** Checks an argument of a public function. */
export const demand: Demand = /* @__PURE__ */ demanding("invalid-argument");

/** Whether the value is an object with keys, and not a list. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whether the value is an object with all these methods. */
export function hasMethods(value: unknown, ...names: string[]): boolean {
  return isRecord(value) && names.every((name) => typeof value[name] === "function");
}

/** Whether the value is a function or left out. */
export function isOptionalFunction(value: unknown): boolean {
  return value === undefined || typeof value === "function";
}

/** Whether the value is a finite number above 0 and at most `most`. */
export function isPositive(value: unknown, most = Number.MAX_VALUE): value is number {
  return typeof value === "number" && value > 0 && value <= most;
}

/** Checks an optional `AbortSignal`. */
export function demandSignal(caller: string, signal: unknown): void {
  const fits = signal === undefined || hasMethods(signal, "addEventListener", "throwIfAborted");
  demand(fits, `${caller}: signal`, "an AbortSignal", signal);
}

/** Whether the value has the shape of a language tag, such as "es" or "pt-BR". */
export function isLanguageTag(value: unknown): value is string {
  return typeof value === "string" && /^[a-z]{2,3}([-_][a-z\d]{1,10}){0,4}$/i.test(value);
}
