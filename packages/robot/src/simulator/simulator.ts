import { demand, isRecord } from "../checks/arguments";
import { claimOn } from "../run/claims";
import { createVirtualClock, realClock } from "../run/clocks";
import type { Clock, Driver } from "../run/contracts";
import { demandClock } from "../run/options";
import { checkOrder } from "../run/orders";
import type { Direction } from "../words/direction";
import { type Arena, checkArena, type Pose, ROOM, segmentsOf } from "./arena";
import { clearance, RADIUS, unit } from "./geometry";

/** The Scribbler's full speed in millimetres a second, and the millimetres between its wheels. */
const WHEEL_SPEED = 300;
const WHEEL_BASE = 153;
const WHEELS = { forward: [1, 1], backward: [-1, -1], left: [-1, 1], right: [1, -1] } as const;

/** How to set up a simulator. */
export interface SimulatorOptions {
  /** Where it drives. @defaultValue an empty room of 3,000 by 2,000 mm */
  readonly arena?: Arena;
  /** Gives it a virtual clock, so that runs take no real time. @defaultValue false */
  readonly instant?: boolean;
  /** The time that it lives by, instead of `instant`. @defaultValue the clock of the run, or else real time */
  readonly clock?: Clock;
}

/** One move of a trail. */
export interface Leg {
  /** Which way the robot was told to go. */
  readonly direction: Direction;
  /** Where it began. */
  readonly from: Pose;
  /** Where it ended, or where it has got to. */
  readonly to: Pose;
  /** Whether it met a wall. */
  readonly stalled: boolean;
}

/** A simulated Scribbler. */
export interface Simulator extends Driver {
  /** Where it drives. */
  readonly arena: Required<Arena>;
  /** The radius of its round body, in millimetres. */
  readonly radius: number;
  /** The time that it lives by. */
  readonly clock: Clock;
  /** Where it is at this moment, with a heading from 0 up to 360. */
  readonly pose: Pose;
  /** Which way its motors are running, or null if they are off. */
  readonly motion: Direction | null;
  /** Its moves so far, the current one included. */
  readonly trail: readonly Leg[];
  /** Whether the current move has met a wall. */
  isStalled(): Promise<boolean>;
  /** Stops it for good. Its pose and trail can still be read. */
  close(): Promise<void>;
}

/**
 * A two-wheeled robot with the Scribbler's measures: 300 mm and about 225 degrees a second. It stops
 * exactly where its body meets a wall, and is stalled there until it is told to go another way.
 * @example
 * ```ts
 * const robot = createSimulator({ instant: true });
 * await run("two forward", { driver: robot });
 * robot.pose; // { x: 2100, y: 1000, heading: 0 }
 * ```
 * @throws {@link RobotError} `invalid-arena` or `invalid-argument`.
 */
export function createSimulator(options: SimulatorOptions = {}): Simulator {
  demand(isRecord(options as unknown), "createSimulator: options", "an object", options);
  demandClock("createSimulator", options.clock);
  demand(
    !(options.clock && options.instant),
    "createSimulator: instant",
    "left out when there is a clock",
    true,
  );
  const { clock: ownClock = options.instant ? createVirtualClock() : undefined } = options;
  const arena = checkArena(options.arena ?? ROOM);
  const segments = segmentsOf(arena);
  const legs: Leg[] = [];
  let resting: Pose = { ...arena.start, heading: wrap(arena.start.heading) };
  let current: (() => Leg) | undefined;
  let closed = false;

  // A move is a straight line or a turn on the spot, so its whole course is known when it starts.
  function course(direction: Direction): () => Leg {
    const clock = ownClock ?? claimOn(simulator).clock ?? realClock;
    const [from, since] = [resting, clock.now()];
    const [left, right] = WHEELS[direction];
    const speed = (WHEEL_SPEED * (left + right)) / 2;
    const turnRate = ((WHEEL_SPEED * (right - left)) / WHEEL_BASE) * (180 / Math.PI);
    const way = unit(from.heading + (speed < 0 ? 180 : 0));
    const room =
      speed === 0
        ? Infinity
        : segments.reduce(
            (least, segment) => Math.min(least, clearance([from.x, from.y], way, segment)),
            Infinity,
          );
    return () => {
      const seconds = clock.now() - since;
      const travel = Math.min(room, Math.abs(speed) * seconds);
      const to = {
        x: from.x + way[0] * travel,
        y: from.y + way[1] * travel,
        heading: wrap(from.heading + turnRate * seconds),
      };
      return { direction, from, to, stalled: travel === room };
    };
  }

  function stop(): void {
    const leg = current?.();
    if (leg) legs.push(leg);
    resting = leg?.to ?? resting;
    current = undefined;
  }

  const simulator: Simulator = {
    arena,
    radius: RADIUS,
    clock: ownClock ?? realClock,
    get pose(): Pose {
      return current?.().to ?? resting;
    },
    get motion(): Direction | null {
      return current?.().direction ?? null;
    },
    get trail(): readonly Leg[] {
      return current ? [...legs, current()] : [...legs];
    },
    async move(direction): Promise<void> {
      checkOrder(direction, closed);
      stop();
      current = course(direction);
    },
    stop: async () => stop(),
    isStalled: async () => current?.().stalled ?? false,
    async close(): Promise<void> {
      stop();
      closed = true;
    },
  };
  return simulator;
}

function wrap(degrees: number): number {
  return degrees >= 0 && degrees < 360 ? degrees : ((degrees % 360) + 360) % 360;
}
