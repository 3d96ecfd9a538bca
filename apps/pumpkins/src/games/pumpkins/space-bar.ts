import type { Handlers } from "@labs/world-state";
import { growPumpkin } from "./fixed-times";
import type { Shrinking } from "./shrinking";

interface Keyed extends Shrinking {
  /** Whether the space bar is down. */
  readonly held?: boolean;
}

/** Clauses that make the space bar a mouse button: one growth a press, however often the key repeats. */
export const SPACE_BAR: Pick<Handlers<Keyed>, "onKey" | "onRelease"> = {
  onKey: (world, key) =>
    key === " " && !world.held ? growPumpkin({ ...world, held: true }, 0, 0, "button-down") : world,
  onRelease: (world, key) => (key === " " ? { ...world, held: false } : world),
};
