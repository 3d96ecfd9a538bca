import type { ConnectedDriver } from "@labs/robot";
import { serialTransport } from "@labs/robot/node";
import { onTestFinished, type TestContext } from "vitest";
import type { SerialRobot } from "../emulators/body";
import { plugIn } from "../emulators/cable";
import { RosRobot } from "../emulators/rosbridge";

/** Tests that run side by side pass their own context. */
type Context = Pick<TestContext, "onTestFinished">;
const CURRENT = { onTestFinished };

/** A cable to the robot, for the length of the test. */
export async function cableTo(robot: SerialRobot, context: Context = CURRENT) {
  const cable = await plugIn(robot);
  context.onTestFinished(cable.pull);
  return cable;
}

/** A ROS robot, for the length of the test. */
export async function rosRobot(context: Context = CURRENT) {
  const robot = await RosRobot.start();
  context.onTestFinished(() => robot.switchOff());
  return robot;
}

/** The robot on a cable, with its driver connected through the real serialport. */
export async function wiredUp<Robot extends SerialRobot>(robot: Robot, connect, context: Context) {
  const cable = await cableTo(robot, context);
  const driver: ConnectedDriver = await connect(serialTransport(cable.path));
  context.onTestFinished(() => driver.close().catch(() => {}));
  return { robot, cable, driver };
}

/** A line that hands over one byte at a time, in order. */
export function trickle() {
  let queue = Promise.resolve();
  return (bytes, write) => {
    for (const byte of bytes) queue = queue.then(() => new Promise(setImmediate)).then(() => write([byte]));
  };
}

/** Short moves, so that tests in real time are quick. */
export const BRISK = {
  moves: { forward: "forward", backward: "backward", left: "left", right: "right" },
  numbers: { briefly: 0.05, awhile: 0.8, long: 30 },
} as const;
