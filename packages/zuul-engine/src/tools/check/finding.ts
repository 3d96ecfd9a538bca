/** The kinds of finding. Later versions may add more. */
export type FindingCode =
  | "unreachable-room"
  | "unreachable-thing"
  | "one-way-exit"
  | "mismatched-exit"
  | "one-sided-door"
  | "key-locked-away"
  | "too-heavy"
  | "flag-never-set"
  | "counter-never-changed"
  | "indistinguishable"
  | "unwinnable";

/** Something in a world that is, or looks like, a mistake. */
export interface Finding {
  /** An error is certain to be so in every game. A warning may be just what the author meant. */
  readonly severity: "error" | "warning";
  /** What kind of mistake it is, stable across versions. */
  readonly code: FindingCode;
  /** The room, item, character, flag or counter that it is about; "win" for `unwinnable`. */
  readonly id: string;
  /** What is wrong, and the likely cure. */
  readonly message: string;
}

export const error = (code: FindingCode, id: string, message: string): Finding => ({
  severity: "error",
  code,
  id,
  message,
});

export const warning = (code: FindingCode, id: string, message: string): Finding => ({
  severity: "warning",
  code,
  id,
  message,
});
