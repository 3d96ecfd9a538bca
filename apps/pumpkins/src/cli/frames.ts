import { replay, type World, type WorldEvent } from "@labs/world-state";

/** A world, and for how many seconds it is shown. */
export interface Frame {
  readonly world: World<unknown>;
  readonly seconds: number;
}

// A recording holds no times, so a game without a clock is shown at a steady number of events a second.
const SECONDS_AN_EVENT = 1 / 40;
const SECONDS_AT_THE_END = 1;

/** How many of the events happen before the world stops. */
function countLived(start: World<unknown>, events: readonly WorldEvent[]): number {
  let count = 0;
  function* counted(): Generator<WorldEvent> {
    for (const event of events) {
      count++;
      yield event;
    }
  }
  replay(start, counted());
  return count;
}

/** At most `maxFrames` of a run's moments, evenly spread from its first to its last, at the run's own speed. */
export function chooseFrames(
  start: World<unknown>,
  events: readonly WorldEvent[],
  maxFrames: number,
): { frames: Frame[]; moments: number } {
  const { onTick, tickRate = SECONDS_AN_EVENT } = start.handlers;
  const lived = events.slice(0, countLived(start, events));
  // A moment is a count of events: none, then up to each tick, then all.
  const beats = lived.flatMap(({ type }, at) =>
    !onTick || type === "tick" || at === lived.length - 1 ? [at + 1] : [],
  );
  const moments = [0, ...beats];
  const count = Math.min(maxFrames, moments.length);
  const momentOf = (frame: number): number => frame && Math.round((frame * beats.length) / (count - 1));

  let world = start;
  let position = 0;
  const frames = Array.from({ length: count }, (_, frame) => {
    const next = moments[momentOf(frame)] ?? 0;
    world = replay(world, lived.slice(position, next));
    position = next;
    const isLast = frame === count - 1;
    return {
      world,
      seconds: isLast ? SECONDS_AT_THE_END : (momentOf(frame + 1) - momentOf(frame)) * tickRate,
    };
  });
  return { frames, moments: moments.length };
}
