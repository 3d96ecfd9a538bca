import { createWorld, draw, replay, step, stopWith, type WorldEvent } from "@labs/world-state";
import { circle, emptyImage, imageWidth } from "@labs/world-state/image";
import fc from "fast-check";
import { expect, test } from "vitest";
import { counter, TICK } from "./counter";

const ticks = (count: number) => Array<WorldEvent>(count).fill(TICK);
const lastPicture = (n: number) => circle(n, "solid", "blue");

test("a step gives a new world and leaves the old one alone", () => {
  const world = createWorld(0, counter);
  expect(step(world, TICK)).toMatchObject({ state: 1, ticks: 1, stopped: false });
  expect(world).toMatchObject({ state: 0, ticks: 0 });
  expect(Object.isFrozen(world)).toBe(true);
});

test("handlers get their arguments in Racket's order", () => {
  const note = (log: unknown[][], ...args: unknown[]) => [...log, args];
  const world = createWorld([] as unknown[][], {
    toDraw: () => emptyImage,
    onTick: note,
    onMouse: note,
    onKey: note,
    onRelease: note,
  });
  const events: WorldEvent[] = [
    { type: "mouse", x: 3, y: 4, event: "drag" },
    { type: "key", key: "left" },
    { type: "release", key: "a" },
    TICK,
  ];
  expect(replay(world, events)).toMatchObject({ state: [[3, 4, "drag"], ["left"], ["a"], []], ticks: 1 });
});

test("each event runs its handler, then checkWith, then stopWhen, and draws nothing", () => {
  const calls: string[] = [];
  const spy =
    <T>(name: string, result: T) =>
    (n: number) => {
      calls.push(`${name} ${n}`);
      return result;
    };
  const handlers = {
    toDraw: spy("draw", emptyImage),
    onTick: spy("tick", 1),
    checkWith: spy("check", true),
    stopWhen: spy("stop", false),
  };
  step(createWorld(0, handlers), TICK);
  expect(calls).toEqual(["check 0", "stop 0", "tick 0", "check 1", "stop 1"]);
});

test("a stopped world stays as it is, and so does one with no handler for the event", () => {
  const stopped = replay(createWorld(0, { ...counter, stopWhen: (n) => n === 3 }), ticks(10));
  expect(stopped).toMatchObject({ state: 3, ticks: 3, stopped: true });
  expect(step(stopped, TICK)).toBe(stopped);
  const running = createWorld(0, counter);
  expect(step(running, { type: "key", key: "a" })).toBe(running);
});

test("toDraw never sees the state that stopped the world", () => {
  const handlers = { ...counter, stopWhen: (n: number) => n === 3 };
  expect(imageWidth(draw(replay(createWorld(0, handlers), ticks(3))))).toBe(2);
  expect(draw(replay(createWorld(0, { ...handlers, lastPicture }), ticks(3)))).toEqual(lastPicture(3));
});

test("a world that stops at once shows only its lastPicture", () => {
  expect(draw(createWorld(5, { ...counter, stopWhen: () => true }))).toEqual(emptyImage);
  expect(createWorld(stopWith(5), counter)).toMatchObject({ state: 5, stopped: true });
  expect(draw(createWorld(stopWith(5), { ...counter, lastPicture }))).toEqual(lastPicture(5));
});

test("stopWith ends the world without asking stopWhen", () => {
  const asked: number[] = [];
  const world = createWorld(1, { ...counter, onKey: () => stopWith(9), stopWhen: (n) => asked.push(n) < 0 });
  expect(step(world, { type: "key", key: "q" })).toMatchObject({ state: 9, stopped: true });
  expect(asked).toEqual([1]);
});

test("with a tickLimit of n, onTick runs n times and the next tick stops the world", () => {
  const world = replay(createWorld(0, { ...counter, tickLimit: 3 }), ticks(3));
  expect(world).toMatchObject({ state: 3, stopped: false });
  expect(step(world, TICK)).toMatchObject({ state: 3, ticks: 3, stopped: true });
  expect(imageWidth(draw(step(world, TICK)))).toBe(3);
});

test.each([0, "", false, null, Number.NaN])("%o is a state like any other", (state) => {
  const world = step(createWorld(state, { toDraw: () => lastPicture(4), onTick: (s) => s }), TICK);
  expect(world).toMatchObject({ state, stopped: false });
  expect(draw(world)).toEqual(lastPicture(4));
});

test("replay reads an endless source only until the world stops", () => {
  function* forever() {
    for (;;) yield TICK;
  }
  expect(replay(createWorld(0, { ...counter, tickLimit: 5000 }), forever()).state).toBe(5000);
});

test("replaying events gives what stepping through them gives", () => {
  const key = fc.record({ type: fc.constant("key" as const), key: fc.string({ minLength: 1 }) });
  const world = createWorld(0, { ...counter, onKey: (n, k) => n * 2 + k.length, stopWhen: (n) => n > 200 });
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.constant(TICK), key)), (events) => {
      expect(replay(world, events)).toEqual(events.reduce(step, world));
    }),
    { seed: 1 },
  );
});
