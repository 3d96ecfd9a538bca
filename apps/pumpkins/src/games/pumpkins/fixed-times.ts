// Program 1: the pumpkin shrinks faster past each of three fixed times.
import type { Handlers, MouseEventName } from "@labs/world-state";
import { renderEnd, renderPumpkin } from "./render";
import { isGone, type Shrinking, seconds, TICKS_A_SECOND } from "./shrinking";

/** The seconds from which the pumpkin shrinks faster. */
export const SHRINK_TIMES = [5, 10, 15] as const;
/** What each tick leaves of the pumpkin: at first, and past each of the three times. */
const SHRINK_FACTORS = [0.997, 0.991, 0.982, 0.96] as const;
/** What a press adds to the size. A pumpkin below size 1 gains that share of itself. */
const GROWTH = 0.06;

/** How many of the times have passed: 0, 1, 2 or 3. */
export function pace(world: Shrinking, times: readonly number[]): 0 | 1 | 2 | 3 {
  return times.filter((time) => seconds(world) >= time).length as 0 | 1 | 2 | 3;
}

/** One tick later, and smaller by a factor that depends on the times. */
export function shrinkBy<W extends Shrinking>(world: W, times: readonly number[]): W {
  return { ...world, time: world.time + 1, size: world.size * SHRINK_FACTORS[pace(world, times)] };
}

export const shrinkPumpkin = (world: Shrinking): Shrinking => shrinkBy(world, SHRINK_TIMES);

/** Slightly larger after a press of the button, and the same after any other mouse event. */
export function growPumpkin<W extends Shrinking>(world: W, _x: number, _y: number, event: MouseEventName): W {
  return event === "button-down" ? { ...world, size: world.size + GROWTH * Math.min(world.size, 1) } : world;
}

export const FIXED_TIMES = {
  toDraw: renderPumpkin,
  onTick: shrinkPumpkin,
  tickRate: 1 / TICKS_A_SECOND,
  onMouse: growPumpkin,
  stopWhen: isGone,
  lastPicture: renderEnd,
} satisfies Handlers<Shrinking>;
