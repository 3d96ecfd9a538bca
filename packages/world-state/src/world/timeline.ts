import type { WorldEvent } from "./events";
import { type Recording, recordingOf } from "./recording";
import { WATCH_NOTHING } from "./snapshot";
import { advance, type World } from "./world";

const MOST_CHECKPOINTS = 512;

/** A world's past: its events, and enough earlier worlds to get to any moment quickly. */
export interface Timeline<S> {
  /** The world at `position`. */
  world: World<S>;
  /** How many events have led to `world`. Past the limit, this is more than are recorded. */
  position: number;
  readonly events: WorldEvent[];
  recording(): Recording;
  /** Lets an event happen at `position`, in place of any later ones. If it throws, nothing is lost. */
  add(event: WorldEvent, watch: number): void;
  /** Moves to a position among the recorded events, or to the latest for any position beyond them. */
  seek(position: number): void;
  /** Drops all that comes after `position`. */
  cut(): void;
}

export function createTimeline<S>(start: World<S>, limit: number): Timeline<S> {
  const events: WorldEvent[] = [];
  let checkpoints = [start];
  let spacing = 1;
  let latest = { world: start, position: 0 };
  let recording: Recording | undefined;

  function record(event: WorldEvent, world: World<S>): void {
    if (events.push(event) % spacing === 0) checkpoints.push(world);
    if (checkpoints.length <= MOST_CHECKPOINTS) return;
    // A state may be large, so a longer run keeps no more of them, only further apart.
    checkpoints = checkpoints.filter((_, index) => index % 2 === 0);
    spacing *= 2;
  }

  const timeline: Timeline<S> = {
    ...latest,
    events,
    recording: () => (recording ??= recordingOf([...events], latest.position > events.length)),
    add(event: WorldEvent, watch: number): void {
      const world = advance(timeline.world, event, watch);
      timeline.cut();
      if (timeline.position < limit) record(event, world);
      latest = { world, position: timeline.position + 1 };
      Object.assign(timeline, latest);
    },
    seek(position: number): void {
      if (position > events.length || position === latest.position) {
        Object.assign(timeline, latest);
        return;
      }
      const index = Math.floor(position / spacing);
      let world = checkpoints[index] as World<S>;
      for (const event of events.slice(index * spacing, position))
        world = advance(world, event, WATCH_NOTHING);
      Object.assign(timeline, { world, position });
    },
    cut(): void {
      const { world, position } = timeline;
      recording = undefined;
      if (position === latest.position) return;
      events.length = position;
      checkpoints.length = Math.floor(position / spacing) + 1;
      latest = { world, position };
    },
  };
  return timeline;
}
