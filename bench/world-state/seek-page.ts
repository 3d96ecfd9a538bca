// The part of the seek benchmark that runs in the browser.
import { createWorld, type Handlers, replay, step, type WorldEvent } from "@labs/world-state";
import { bigBang } from "@labs/world-state/browser";
import { crawl, newSnake, SNAKE, type Snake } from "../../apps/pumpkins/src/games/snake";

const PLACES = 200;

/** The app's snake, except that a game that ends is followed by a new one. */
const ENDLESS: Handlers<Snake> = { ...SNAKE, onTick: (snake) => crawl(snake) ?? newSnake(snake.seed) };

/** The way of a round trip through every cell, on which the snake grows until it fills the board. */
function wayFrom({ x, y }: Snake["food"]): string {
  if (x === 0) return y === 0 ? "right" : "up";
  if (y % 2 === 0) return x === 19 ? "down" : "right";
  return x === 1 && y < 15 ? "down" : "left";
}

function play(seconds: number): WorldEvent[] {
  const events: WorldEvent[] = [];
  let world = createWorld(newSnake(1), ENDLESS);
  let way = "right";
  while (world.ticks * (SNAKE.tickRate ?? 0) < seconds) {
    const key = wayFrom(world.state.body[0]);
    const next: WorldEvent[] =
      key === way ? [{ type: "tick" }] : [{ type: "key", key }, { type: "release", key }, { type: "tick" }];
    way = key;
    world = next.reduce(step, world);
    events.push(...next);
  }
  return events;
}

function middleOfThree(job: () => unknown): number {
  const times = [0, 1, 2].map(() => {
    const start = performance.now();
    job();
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[1] ?? Number.NaN;
}

/** The milliseconds of the slowest seek, and of a replay from the start to the end. */
export function measure(seconds: number): { seek: number; replay: number } {
  const events = play(seconds);
  const run = bigBang(newSnake(1), ENDLESS, { recording: { format: 1, events } });
  const places = Array.from({ length: PLACES }, (_, place) => (place * 104_729) % events.length);
  return {
    seek: Math.max(...places.map((place) => middleOfThree(() => run.seek(place)))),
    replay: middleOfThree(() => replay(createWorld(newSnake(1), ENDLESS), events)),
  };
}
