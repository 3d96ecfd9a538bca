import { connectCreate2, run } from "@labs/robot";
import { expect, test } from "vitest";
import { describeWith } from "../../../test/support/needs";
import { Create2, MODE } from "./emulators/create2";
import { failure } from "./support/moves";
import { trickle, BRISK as vocabulary, wiredUp } from "./support/robots";

const it = test.concurrent;
const setUp = (context, quirks = {}) =>
  wiredUp(Object.assign(new Create2(), quirks), connectCreate2, context);
const stalls = async (text, driver) =>
  (await run(text, { driver, vocabulary })).moves.map((move) => move.stalled);
const STOP = "145 0 0 0 0";
// Both bumpers, but with a wrong sum, and then the start of a frame that never ends.
const NOISE = [...Buffer.from("bat: 95%\n"), 19, 6, 7, 3, 14, 0, 35, 2, 171, 19, 6];

describeWith("socat", "the Create 2", () => {
  it("a stop comes first, each move is the protocol's bytes, and it is left able to sleep", async (context) => {
    const { robot, driver } = await setUp(context);
    await run("briefly forward backward left right", { driver, vocabulary });
    await driver.close();
    await context.expect.poll(() => robot.mode).toBe(MODE.off);
    const moves = ["1 244 1 244", "254 12 254 12", "1 244 254 12", "254 12 1 244"].map(
      (move) => `145 ${move} ${STOP}`,
    );
    expect(robot.received.flat().join(" ")).toBe(
      `${STOP} 128 148 3 7 14 35 131 ${moves.join(" ")} ${STOP} 128 173`,
    );
  });

  for (const [name, quirks] of Object.entries({
    "on a clean line": {},
    "when it counts its modes from 1": { modeOffset: 1 },
    "when frames come byte by byte": { line: trickle() },
    "when frames come late": { line: (bytes, write) => setTimeout(write, 100, bytes) },
    "with noise before each frame": { line: (bytes, write) => write([...NOISE, ...bytes]) },
  })) {
    it(`it stalls at a bump, and backs away, ${name}`, async (context) => {
      const { robot, driver } = await setUp(context, { ...quirks, blocked: true });
      expect(await stalls("long forward awhile backward forward", driver)).toEqual([true, false, false]);
      await context.expect
        .poll(() => robot.motions)
        .toEqual(["forward", null, "backward", null, "forward", null]);
    });
  }

  it("overcurrent is a stall in any direction, but what lingers of it does not stall the next move", async (context) => {
    const { robot, driver } = await setUp(context);
    robot.onChange = (motion) => {
      if (motion === "backward") robot.overcurrent = true;
      if (motion === "forward") setTimeout(() => Object.assign(robot, { overcurrent: false }), 60);
    };
    expect(await stalls("long backward awhile forward", driver)).toEqual([true, false]);
  });

  it("a drop to Passive mode is reported and ends the run", async (context) => {
    const { robot, driver } = await setUp(context);
    robot.onChange = () => robot.dropToPassive();
    await expect(stalls("long forward", driver)).rejects.toThrow(failure("robot-fault", "cliff"));
  });

  it("a robot that falls silent is still sent a stop, with a warning", async (context) => {
    const { robot, driver } = await setUp(context);
    robot.onChange = () => robot.switchOff();
    await expect(stalls("long left", driver)).rejects.toThrow(
      failure("stop-unconfirmed", "may still be moving"),
    );
    expect(robot.motions).toEqual(["left", null]);
  });

  it("a cable pulled in mid-move gives the warning", async (context) => {
    const { robot, cable, driver } = await setUp(context);
    robot.onChange = cable.pull;
    await expect(stalls("long left", driver)).rejects.toThrow(failure("stop-unconfirmed"));
  });

  it("a sleeping robot needs its Clean button", async (context) => {
    await expect(setUp(context, { line() {} })).rejects.toThrow(failure("no-reply", "Clean"));
  });

  it("a robot on its charger says so, and is left able to charge", async (context) => {
    const robot = Object.assign(new Create2(), { onCharger: true });
    await expect(wiredUp(robot, connectCreate2, context)).rejects.toThrow(failure("robot-fault", "charger"));
    await context.expect.poll(() => robot.mode).toBe(MODE.off);
  });
});
