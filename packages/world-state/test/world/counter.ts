import { type Handlers, WorldError, type WorldEvent } from "@labs/world-state";
import { square } from "@labs/world-state/image";

export const TICK: WorldEvent = { type: "tick" };

/** A number that goes up by one on each tick, drawn as a square of that side. */
export const counter = {
  toDraw: (n: number) => square(n, "solid", "red"),
  onTick: (n: number) => n + 1,
} satisfies Handlers<number>;

/** The WorldError that the job throws. */
export function failureOf(job: () => unknown): WorldError {
  try {
    job();
  } catch (error) {
    if (error instanceof WorldError) return error;
    throw error;
  }
  throw new Error("It did not fail.");
}
