import { createSimulator, executeCommand, parseArena, run, traceToSvg } from "@labs/robot";
import { createVirtualClock } from "@labs/robot/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { failure } from "./support/moves";

const START = { x: 500, y: 500, heading: 0 };
const inArena = (walls, start = START) =>
  createSimulator({ instant: true, arena: { width: 4000, height: 1000, start, walls } });

test("the assignment: all movements are at full speed, 300 mm or about 225 degrees a second", async () => {
  const driver = inArena([]);
  await run("two forward one backward left", { driver });
  expect(driver.pose).toEqual({
    x: expect.closeTo(800),
    y: expect.closeTo(500),
    heading: expect.closeTo(224.69),
  });
  await run("right", { driver });
  expect(Math.cos((driver.pose.heading * Math.PI) / 180)).toBeCloseTo(1, 9);
  expect(driver.trail.map(({ direction }) => direction)).toEqual(["forward", "backward", "left", "right"]);
});

test.each([
  [
    "the side of a wall",
    [
      [1000, 0],
      [1000, 1000],
    ],
    910,
  ],
  [
    "the end of a wall, head on",
    [
      [1000, 500],
      [2000, 500],
    ],
    910,
  ],
  [
    "the end of a wall, off centre",
    [
      [1000, 554],
      [1000, 1000],
    ],
    928,
  ],
  [
    "a slanted wall",
    [
      [500, 0],
      [1500, 1000],
    ],
    1000 - 90 * Math.SQRT2,
  ],
  [
    "a post",
    [
      [1000, 500],
      [1000, 500],
    ],
    910,
  ],
])("the robot stalls exactly where it meets %s", async (_name, wall, x) => {
  const driver = inArena([wall]);
  expect((await run("nine forward", { driver })).moves[0].stalled).toBe(true);
  expect(driver.pose.x).toBeCloseTo(x, 6);
});

test("a robot stalled against a wall can turn and back away, but not push on", async () => {
  const driver = inArena([
    [
      [1000, 0],
      [1000, 1000],
    ],
  ]);
  const { moves } = await run("nine forward forward one left right backward", { driver });
  expect(moves.map(({ stalled }) => stalled)).toEqual([true, true, false, false, false]);
  expect(driver.pose.x).toBeCloseTo(610);
});

test("a robot that touches a wall can drive along it", async () => {
  const driver = inArena(
    [
      [
        [700, 180],
        [900, 180],
      ],
    ],
    { x: 500, y: 90, heading: 0 },
  );
  expect((await run("nine forward", { driver })).moves[0].stalled).toBe(false);
});

test("whatever the walls and moves, the body never enters a wall, and stalls only when it touches one", async () => {
  const point = fc.tuple(fc.integer({ min: 600, max: 1500 }), fc.integer({ min: 0, max: 1000 }));
  const move = fc.tuple(
    fc.constantFrom("forward", "forward", "backward", "left"),
    fc.integer({ min: 1, max: 30 }),
  );
  const gapTo = ({ x, y }, [[ax, ay], [bx, by]]) => {
    const along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2) || 0;
    const t = Math.max(0, Math.min(1, along));
    return Math.hypot(x - ax - t * (bx - ax), y - ay - t * (by - ay));
  };
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(point, point), { maxLength: 5 }),
      fc.array(move),
      async (walls, moves) => {
        const driver = inArena(walls);
        const gap = ({ x, y }) =>
          Math.min(x, y, 4000 - x, 1000 - y, ...walls.map((wall) => gapTo({ x, y }, wall)));
        for (const [direction, tenths] of moves) {
          await driver.move(direction);
          for (let tenth = 0; tenth < tenths; tenth++) {
            await driver.clock.sleep(0.1);
            expect(gap(driver.pose)).toBeGreaterThan(90 - 1e-6);
          }
          if (await driver.isStalled()) expect(gap(driver.pose)).toBeCloseTo(90, 5);
        }
      },
    ),
    { seed: 2 },
  );
});

test("by default it drives in real time", async () => {
  const driver = createSimulator();
  const start = performance.now();
  await executeCommand("forward", 0.1, { driver });
  expect(performance.now() - start).toBeGreaterThan(90);
  expect(driver.pose.x).toBeGreaterThan(1525);
});

test("with no clock of its own it lives by the clock of its run", async () => {
  const driver = createSimulator();
  await run("two forward", { driver, clock: createVirtualClock() });
  expect(driver.pose.x).toBeCloseTo(2100);
});

test("the trace shows walls, path and stalls, with y running up", async () => {
  const driver = inArena(
    [
      [
        [1000, 0],
        [1000, 900],
      ],
    ],
    { x: 500, y: 300, heading: 0 },
  );
  await run("nine forward one backward", { driver });
  const svg = traceToSvg(driver);
  expect(svg).toContain('class="wall" points="1000,1000 1000,100"');
  expect(svg).toContain('class="path" points="500,700 910,700 610,700"');
  expect(svg.match(/class="stall"/g)).toHaveLength(1);
});

test.each([
  ['{ "width": "wide", "height": 900 }', "width"],
  ['{ "width": 3, "height": 2 }', "90 mm from every wall"],
  ['{ "width": 900, "height": 900, "start": { "x": 5000, "y": 400, "heading": 0 } }', "inside"],
  ['{ "width": 900, "height": 900, "start": { "x": 400, "y": 400 } }', "heading"],
  ['{ "width": 900, "height": 900, "walls": [[[0, 0]]] }', "Wall 1"],
  ['{ "width": 900, "height": 900, "walls": [[0, 0, 9, 9]] }', "point 1 of wall 1"],
  ['{ "width": 900, "height": 900, "wall": [] }', 'unknown key "wall"'],
])("the arena %s is refused with its cause", (json, cause) => {
  expect(() => parseArena(json)).toThrow(failure("invalid-arena", cause));
});
