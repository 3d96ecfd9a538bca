import { createWorld, draw, replay, step, stopWith } from "@labs/world-state";
import { circle, emptyImage } from "@labs/world-state/image";
import { describe, expect, test } from "vitest";
import { counter, failureOf, TICK } from "./counter";

const toDraw = () => emptyImage;

test("a handler that throws is reported with its clause, the event, the last good state and the cause", () => {
  const cause = new RangeError("too far");
  const onKey = () => {
    throw cause;
  };
  const error = failureOf(() =>
    replay(createWorld(0, { ...counter, onKey }), [TICK, { type: "key", key: "a" }]),
  );
  expect(error).toMatchObject({
    code: "handler-failed",
    clause: "onKey",
    event: { type: "key", key: "a" },
    state: 1,
    cause,
  });
  expect(error.message).toBe('onKey threw: too far. The event was {"type":"key","key":"a"}.');
});

test.each([
  ["onTick", () => undefined, /next state.*Is a return missing\?/],
  ["onTick", async () => 1, /promise/],
  ["stopWhen", () => 0, /true or false/],
  ["checkWith", () => "yes", /true or false/],
  ["toDraw", () => "circle", /an image/],
])("%s must return the right kind of value", (clause, wrong, message) => {
  const error = failureOf(() => draw(step(createWorld(0, { ...counter, [clause]: wrong }), TICK)));
  expect(error).toMatchObject({ code: "bad-result", clause, message: expect.stringMatching(message) });
});

test("checkWith refuses a state from a handler, from stopWith and at the start", () => {
  const checkWith = (n: number) => n < 1;
  const refused = { code: "check-failed", clause: "checkWith" };
  expect(failureOf(() => step(createWorld(0, { ...counter, checkWith }), TICK))).toMatchObject({
    ...refused,
    state: 0,
  });
  const stopping = createWorld(0, { toDraw, checkWith, onTick: () => stopWith(7) });
  expect(failureOf(() => step(stopping, TICK))).toMatchObject(refused);
  expect(failureOf(() => createWorld(1, { toDraw, checkWith }))).toMatchObject(refused);
});

test.each([
  ["createWorld", 1, () => createWorld(undefined, counter)],
  ["createWorld", 2, () => createWorld(0, undefined)],
  ["createWorld", 2, () => createWorld(0, { onTick: counter.onTick })],
  ["createWorld", 2, () => createWorld(0, { ...counter, onKey: 3 })],
  ["createWorld", 2, () => createWorld(0, { ...counter, onkey: counter.onTick })],
  ["createWorld", 2, () => createWorld(0, { ...counter, tickRate: 0 })],
  ["createWorld", 2, () => createWorld(0, { ...counter, tickRate: Number.NaN })],
  ["createWorld", 2, () => createWorld(0, { ...counter, tickLimit: 1.5 })],
  ["step", 1, () => step(0, TICK)],
  ["step", 2, () => step(createWorld(0, counter), "tick")],
  ["step", 2, () => step(createWorld(0, counter), { type: "key" })],
  ["step", 2, () => step(createWorld(0, counter), { type: "mouse", x: 1, y: 2, event: "click" })],
  ["replay", 2, () => replay(createWorld(0, counter), { format: 1, events: [] })],
  ["replay", 2, () => replay(createWorld(0, counter), [TICK, null])],
  ["draw", 1, () => draw(null)],
  ["stopWith", 1, () => stopWith(undefined)],
])("%s names its wrong argument %i", (name, argument, job) => {
  expect(failureOf(job)).toMatchObject({ code: "invalid-argument", function: name, argument });
});

describe("a state that is changed in place", () => {
  class Ball {
    x = 1;
  }
  const fresh = () => ({
    n: 1,
    list: [3, 1, 2],
    deep: { balls: [new Ball()] },
    map: new Map([["a", 1]]),
    set: new Set([1]),
    bytes: new Uint8Array([1, 2]),
    date: new Date(5),
  });
  const slips: Record<string, (state: ReturnType<typeof fresh>) => unknown> = {
    assigning: (s) => s.n++,
    adding: (s) => Object.assign(s, { more: 1 }),
    deleting: (s) => Reflect.deleteProperty(s, "n"),
    pushing: (s) => s.list.push(4),
    sorting: (s) => s.list.sort(),
    "reaching deep": (s) => s.deep.balls[0]!.x++,
    "setting in a Map": (s) => s.map.set("a", 2),
    "adding to a Set": (s) => s.set.add(2),
    "filling a typed array": (s) => s.bytes.fill(0),
    "setting a Date": (s) => s.date.setTime(9),
  };

  test.each(Object.keys(slips))("by %s gets a message that says so, and is put back", (name) => {
    const world = createWorld(fresh(), {
      toDraw,
      onTick: (state) => {
        slips[name]!(state);
        return { ...state };
      },
    });
    const error = failureOf(() => step(world, TICK));
    expect(error).toMatchObject({ code: "state-mutated", clause: "onTick", state: fresh() });
    expect(error.message).toMatch(/^onTick changed its state in place/);
    expect(world.state).toStrictEqual(fresh());
  });

  test("is reported before a missing return, in toDraw too, and late in a replay", () => {
    const forgetful = createWorld({ n: 0 }, { toDraw, onTick: (s) => void s.n++ });
    expect(failureOf(() => step(forgetful, TICK)).code).toBe("state-mutated");
    const drawing = createWorld([1, 2], { toDraw: (list) => circle(list.reverse()[0], "solid", "red") });
    expect(failureOf(() => draw(drawing))).toMatchObject({ code: "state-mutated", clause: "toDraw" });
    const late = createWorld({ n: 0 }, { toDraw, onTick: (s) => ({ n: s.n < 5000 ? s.n + 1 : ++s.n }) });
    expect(failureOf(() => replay(late, Array(6000).fill(TICK)))).toMatchObject({ state: { n: 5000 } });
  });

  test("is not suspected of cycles, getters, NaN, images or great size, and nothing is frozen", () => {
    const state = {
      self: {},
      nan: Number.NaN,
      image: circle(1, "solid", "red"),
      big: new Float64Array(5e6),
      get fresh() {
        return [];
      },
    };
    state.self = state;
    expect(step(createWorld(state, { toDraw, onTick: (s) => s }), TICK).state).toBe(state);
    expect(Object.isFrozen(state)).toBe(false);
  });
});

test.each([
  ["the last of 400 objects", () => Array.from({ length: 400 }, () => [0]), (list) => list[399][0]++],
  ["the end of 90,000 numbers", () => ({ cells: Array(90_000).fill(0) }), (grid) => grid.cells[89_999]++],
])("a change in place is seen as far out as %s", (_, make, slip) => {
  expect(failureOf(() => step(createWorld(make(), { toDraw, onTick: slip }), TICK)).code).toBe(
    "state-mutated",
  );
});
