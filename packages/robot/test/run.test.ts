import { executeCommand, run } from "@labs/robot";
import { createRecordingDriver, createVirtualClock } from "@labs/robot/testing";
import { describe, expect, test } from "vitest";
import { failure } from "./support/moves";

const never = () => new Promise(() => {});

describe("the assignment", () => {
  test("every word is spoken, and finished before its move starts", async () => {
    const driver = createRecordingDriver();
    const spoken = [];
    const say = async (word) => {
      spoken.push([word, driver.motion]);
      await driver.clock.sleep(0.5);
    };
    await run("Go TWO left, now.", { driver, voice: { say } });
    expect(spoken).toEqual(["go", "two", "left", "now"].map((word) => [word, null]));
    expect(driver.log).toEqual([
      { command: "left", at: 1.5 },
      { command: "stop", at: 3.5 },
    ]);
  });

  test("a stall stops the command, and the run goes on with the next word", async () => {
    const driver = createRecordingDriver({
      stallWhen: (way, elapsed) => way === "forward" && elapsed >= 0.4,
    });
    expect((await run("three forward backward", { driver })).moves).toEqual([
      { direction: "forward", seconds: 3, elapsed: 0.4, stalled: true },
      { direction: "backward", seconds: 3, elapsed: 3, stalled: false },
    ]);
    expect(driver.commands).toEqual(["forward", "stop", "backward", "stop"]);
  });

  test("executeCommand speaks any word, and moves for a movement command only", async () => {
    const spoken = [];
    const options = { driver: createRecordingDriver(), voice: { say: async (word) => spoken.push(word) } };
    expect(await executeCommand("right", 4, options)).toMatchObject({ direction: "right", elapsed: 4 });
    expect(await executeCommand("two", 4, options)).toBeNull();
    expect(await executeCommand("", 4, options)).toBeNull();
    expect(spoken).toEqual(["right", "two"]);
  });
});

test("events tell of each word, move and stop, and only while the motors are off", async () => {
  const driver = createRecordingDriver();
  const events = [];
  await run("Go  left!", { driver, onEvent: (event) => events.push({ ...event, motion: driver.motion }) });
  expect(events).toMatchObject([
    { type: "word", word: "go", span: { start: 0, end: 2 }, motion: null },
    { type: "word", word: "left", span: { start: 4, end: 9 }, motion: null },
    { type: "move", direction: "left", seconds: 1, motion: null },
    { type: "stop", move: { elapsed: 1 }, motion: null },
  ]);
});

test("a driver needs only move and stop, and a clock may be a plain fake", async () => {
  let time = 0;
  const sleep = async (seconds) => {
    time += seconds;
  };
  await run("nine left right", { driver: { move() {}, stop() {} }, clock: { now: () => time, sleep } });
  expect(time).toBe(18);
});

test("a clock that stands still does not leave the robot moving", async () => {
  const driver = createRecordingDriver();
  await run("left", { driver, clock: { now: () => 0, sleep: async () => {} } });
  expect(driver.commands).toEqual(["left", "stop"]);
});

test("an abort stops the motors at once, rejects with its reason and leaves the driver open", async () => {
  const driver = createRecordingDriver();
  const controller = new AbortController();
  driver.clock.sleep(0.255).then(() => controller.abort("enough"));
  await expect(run("left right", { driver, signal: controller.signal })).rejects.toBe("enough");
  expect(driver.log).toEqual([
    { command: "left", at: 0 },
    { command: "stop", at: 0.255 },
  ]);
});

test("an abort cuts short a voice that ignores it", async () => {
  const driver = createRecordingDriver();
  const running = run("left", { driver, voice: { say: never }, signal: AbortSignal.timeout(1) });
  await expect(running).rejects.toMatchObject({ name: "TimeoutError" });
  expect(driver.commands).toEqual(["stop"]);
});

test("an abort gets through to a long run that never waits", async () => {
  const signal = AbortSignal.timeout(1);
  const running = run("word ".repeat(1e6), { driver: createRecordingDriver(), signal });
  await expect(running).rejects.toMatchObject({ name: "TimeoutError" });
});

test("a stop does not wait for a sensor that never answers", async () => {
  const driver = createRecordingDriver();
  const commandsAtDeadline = new Promise((resolve) => {
    driver.isStalled = () => {
      setTimeout(() => resolve(driver.commands), 300);
      return never();
    };
  });
  await expect(executeCommand("left", 0.02, { driver, deadline: 0.4 })).rejects.toThrow(
    failure("no-reply", "isStalled"),
  );
  expect(await commandsAtDeadline).toEqual(["left", "stop"]);
});

test("a stop that fails says that the robot may still be moving, whatever else went wrong", async () => {
  const driver = {
    move: () => Promise.reject(new Error("Jammed")),
    stop: () => Promise.reject(new Error("No link")),
  };
  await expect(run("left", { driver })).rejects.toThrow(
    failure("stop-unconfirmed", "No link. The robot may still be moving"),
  );
});

test("two runs can't drive one robot at once, and the second leaves the first alone", async () => {
  const driver = createRecordingDriver();
  const first = run("left", { driver });
  await expect(run("right", { driver })).rejects.toThrow(failure("busy"));
  await expect(executeCommand("right", 1, { driver })).rejects.toThrow(failure("busy"));
  await first;
  await run("forward", { driver });
  expect(driver.commands).toEqual(["left", "stop", "forward", "stop"]);
});

test("wrong arguments are refused before anything moves", async () => {
  const driver = createRecordingDriver();
  for (const seconds of [0, -1, Number.NaN, Infinity, "3"]) {
    await expect(executeCommand("left", seconds, { driver })).rejects.toThrow(
      failure("invalid-argument", "seconds"),
    );
  }
  for (const key of ["driver", "voice", "clock", "signal", "onEvent", "deadline"]) {
    await expect(run("left", { driver, [key]: {} })).rejects.toThrow(failure("invalid-argument", key));
  }
  await expect(run("left")).rejects.toThrow(failure("invalid-argument", "options"));
  expect(driver.commands).toEqual([]);
});

test("the virtual clock ends overlapping sleeps in order, and forgets an aborted one", async () => {
  const clock = createVirtualClock();
  const woken = [];
  await expect(clock.sleep(99, AbortSignal.abort("no"))).rejects.toBe("no");
  await Promise.all([3, 1, 2].map((seconds) => clock.sleep(seconds).then(() => woken.push(clock.now()))));
  expect(woken).toEqual([1, 2, 3]);
});
