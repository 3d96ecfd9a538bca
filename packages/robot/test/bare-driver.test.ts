import { run } from "@labs/robot";
import { withRobot } from "@labs/robot/node";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { failure } from "./support/moves";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const sleep = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));
const never = () => new Promise(() => {});

/** Only move and stop. Its stop reaches the wheels at once, and is confirmed later. */
class Bare {
  #began = Date.now();
  wheels = [];
  reach(command) {
    this.wheels.push([command, (Date.now() - this.#began) / 1000]);
  }
  async move(direction) {
    this.reach(direction);
  }
  async stop() {
    this.reach("stop");
    await sleep(0.25);
  }
  get last() {
    return this.wheels.at(-1)[0];
  }
}

async function outcomeOf(promise) {
  const outcome = promise.catch((error) => error);
  await vi.advanceTimersByTimeAsync(30_000);
  return outcome;
}

test.each([
  ["is slow to answer", () => sleep(2)],
  ["never answers", never],
])("the stop goes out when time is up, also if move() %s", async (_name, answer) => {
  const driver = new Bare();
  driver.move = async (direction) => {
    driver.reach(direction);
    await answer();
  };
  await outcomeOf(run("left", { driver }));
  expect(driver.wheels.slice(0, 2)).toEqual([
    ["left", 0],
    ["stop", 1],
  ]);
});

test("a move that lands after its deadline and then fails is stopped again", async () => {
  const driver = new Bare();
  driver.move = async (direction) => {
    await sleep(8);
    driver.reach(direction);
    throw new Error("No answer");
  };
  expect(await outcomeOf(run("left", { driver }))).toEqual(failure("no-reply"));
  expect(driver.wheels.slice(-2)).toEqual([
    ["left", 8],
    ["stop", 8],
  ]);
});

test("a loop that drives by hand can't move the robot once withRobot is ending, nor after it", async () => {
  const driver = new Bare();
  let again: NodeJS.Timeout;
  const work = () => {
    again = setInterval(() => driver.move("left").catch(() => {}), 100);
    setTimeout(() => process.emit("beforeExit", 0), 450);
    return never();
  };
  expect(await outcomeOf(withRobot(driver, work))).toEqual(failure("interrupted"));
  expect(driver.wheels.map(([command]) => command).join(" ")).toBe("stop left left left left stop stop");

  clearInterval(again);
  await outcomeOf(withRobot(driver, () => driver.move("right")));
  expect(driver.wheels.slice(-2).map(([command]) => command)).toEqual(["right", "stop"]);
});

test("the last stop waits for a move that the work left on its way", async () => {
  const driver = new Bare();
  driver.move = (direction) => sleep(3).then(() => driver.reach(direction));
  const last = withRobot(driver, () => void driver.move("left")).then(() => driver.wheels.slice(-2));
  expect(await outcomeOf(last)).toEqual([
    ["left", 3.25],
    ["stop", 3.25],
  ]);
});

test("a move that never finishes ends in the warning, since it may yet arrive", async () => {
  const driver = Object.assign(new Bare(), { move: never });
  expect(await outcomeOf(withRobot(driver, (options) => run("left", options)))).toEqual(
    failure("stop-unconfirmed", "move() never finished"),
  );
});

test("a stop that is made of a move gets through", async () => {
  const driver = new Bare();
  driver.stop = () => driver.move("stop");
  expect(await outcomeOf(withRobot(driver, () => driver.move("left")))).toBeUndefined();
  expect(driver.last).toBe("stop");
});

test.each([
  ["an instance", () => new Bare()],
  ["a plain object", () => ({ move: async () => {}, stop: async () => {} })],
  ["a frozen object", () => Object.freeze({ move: async () => {}, stop: async () => {} })],
])("%s can be driven, and is given back as it was", async (_name, make) => {
  const driver = make();
  const before = Object.getOwnPropertyDescriptors(driver);
  expect((await outcomeOf(withRobot(driver, (options) => run("left", options)))).moves).toHaveLength(1);
  expect(Object.getOwnPropertyDescriptors(driver)).toEqual(before);
});
