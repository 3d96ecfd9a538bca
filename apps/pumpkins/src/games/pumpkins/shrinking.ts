/** The width of the pumpkin in pixels, at size 1. */
export const PUMPKIN_WIDTH = 200;
export const TICKS_A_SECOND = 28;

/** A pumpkin at `size` times its first size, `time` ticks into the game. */
export interface Shrinking {
  readonly size: number;
  readonly time: number;
}

export const INITIAL_WORLD: Shrinking = { size: 1, time: 0 };

export const seconds = (world: Shrinking): number => world.time / TICKS_A_SECOND;

/** Scaling never reaches zero, so under a pixel counts as gone. */
export const isGone = (world: Shrinking): boolean => world.size * PUMPKIN_WIDTH < 1;
