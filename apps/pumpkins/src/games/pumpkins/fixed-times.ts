// Program 1: the pumpkin shrinks faster past each of three fixed times.
import type { Handlers, MouseEventName } from "@labs/world-state";
import { above, type Image, placeImage, placeImageAlign, scale, text } from "@labs/world-state/image";
import { PUMPKIN, PUMPKIN_WIDTH, WORRIED_PUMPKIN } from "./pumpkin";
import { BACKGROUND, GROUND, glow, WIDTH } from "./scenery";

/** A pumpkin at `size` times its first size, `time` ticks into the game. */
export interface Shrinking {
  readonly size: number;
  readonly time: number;
}

export const INITIAL_WORLD: Shrinking = { size: 1, time: 0 };

export const TICKS_A_SECOND = 28;
/** The seconds from which the pumpkin shrinks faster. */
export const SHRINK_TIMES = [5, 10, 15] as const;
/** What each tick leaves of the pumpkin: at first, and past each of the three times. */
const SHRINK_FACTORS = [0.997, 0.991, 0.982, 0.96] as const;
const GROWTH = 0.06;
const CANDLELIGHT = glow(420, 110, "#ffb347");

export const seconds = (world: Shrinking): number => world.time / TICKS_A_SECOND;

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

/** Scaling never reaches zero, so under a pixel counts as gone. */
export const isGone = (world: Shrinking): boolean => world.size * PUMPKIN_WIDTH < 1;

export function renderPumpkin(world: Shrinking): Image {
  const pumpkin = scale(world.size, world.size < 0.5 ? WORRIED_PUMPKIN : PUMPKIN);
  const lit = placeImage(scale(world.size, CANDLELIGHT), WIDTH / 2, GROUND - 8 * world.size, BACKGROUND);
  const scene = placeImageAlign(pumpkin, WIDTH / 2, GROUND, "center", "bottom", lit);
  return placeImageAlign(text(`${seconds(world).toFixed(1)} s`, 30, "white"), 20, 14, "left", "top", scene);
}

export function renderEnd(world: Shrinking): Image {
  const lasted = text(`You lasted ${seconds(world).toFixed(1)} seconds`, 30, "white");
  return placeImage(above(text("Gone!", 68, "#ff9420"), lasted), WIDTH / 2, 208, BACKGROUND);
}

export const FIXED_TIMES = {
  toDraw: renderPumpkin,
  onTick: shrinkPumpkin,
  tickRate: 1 / TICKS_A_SECOND,
  onMouse: growPumpkin,
  stopWhen: isGone,
  lastPicture: renderEnd,
} satisfies Handlers<Shrinking>;
