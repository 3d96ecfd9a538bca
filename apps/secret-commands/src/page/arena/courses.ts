import type { Arena, Leg, Point } from "@labs/robot";

/** An arena with a star to reach. */
export interface Course {
  readonly name: string;
  readonly arena: Arena;
  readonly star: Point;
}

const FLOOR = { width: 3000, height: 2000 };
/** Millimetres between the robot's centre and the star's at which they touch. */
const REACH = 170;

/** The arenas on offer. */
export const COURSES = {
  open: {
    name: "Open floor",
    arena: { ...FLOOR, start: { x: 1200, y: 1000, heading: 0 } },
    star: [2400, 1600],
  },
  bend: {
    name: "The bend",
    arena: {
      ...FLOOR,
      start: { x: 450, y: 400, heading: 0 },
      walls: [
        [
          [0, 800],
          [2100, 800],
          [2100, 1200],
          [0, 1200],
        ],
      ],
    },
    star: [450, 1600],
  },
  slalom: {
    name: "Slalom",
    arena: {
      ...FLOOR,
      start: { x: 400, y: 400, heading: 90 },
      walls: [
        [
          [800, 0],
          [800, 1250],
        ],
        [
          [1550, 2000],
          [1550, 750],
        ],
        [
          [2250, 0],
          [2250, 900],
          [2550, 1200],
        ],
      ],
    },
    star: [2650, 400],
  },
} as const satisfies Record<string, Course>;

/** Whether the robot has touched the star anywhere along its trail. */
export function hasReached([x, y]: Point, trail: readonly Leg[]): boolean {
  return trail.some(({ from, to }) => {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const share = Math.max(
      0,
      Math.min(1, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy) || 0),
    );
    return Math.hypot(from.x + share * dx - x, from.y + share * dy - y) <= REACH;
  });
}
