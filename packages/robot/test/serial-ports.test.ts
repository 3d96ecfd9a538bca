import { chmodSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connectCreate2, connectScribbler } from "@labs/robot";
import { serialTransport } from "@labs/robot/node";
import { SerialPort } from "serialport";
import { afterEach, expect, test, vi } from "vitest";
import { startProcess } from "../../../test/support/apps";
import { describeWith } from "../../../test/support/needs";
import { scratchFolder } from "../../../test/support/scratch";
import { Create2 } from "./emulators/create2";
import { failure } from "./support/moves";
import { cableTo, wiredUp } from "./support/robots";

afterEach(() => vi.restoreAllMocks());

test("a missing port lists the ports that exist", async () => {
  const folder = scratchFolder();
  vi.spyOn(SerialPort, "list").mockResolvedValue([{ path: "portB" }, { path: "portA" }]);
  await expect(connectScribbler(serialTransport(join(folder, "gone")))).rejects.toThrow(
    failure("no-such-port", /gone\. The ports that exist: portA, portB/),
  );
});

test.skipIf(process.platform === "win32")("a denied port names the cure", async () => {
  const path = join(scratchFolder(), "port");
  writeFileSync(path, "");
  await expect(connectScribbler(serialTransport(path))).rejects.toThrow(
    failure("cannot-connect", "as a serial port"),
  );
  chmodSync(path, 0);
  // Root is denied nothing.
  const user = process.geteuid();
  if (user === 0) process.seteuid(65534);
  const error = await connectScribbler(serialTransport(path)).catch((cause) => cause);
  process.seteuid(user);
  expect(error).toEqual(failure("port-denied", "usermod -aG dialout"));
});

describeWith("socat", "an open port", () => {
  test("a CommonJS program that calls process.exit in mid-move still gets its stop out", async () => {
    const robot = new Create2();
    const { path } = await cableTo(robot);
    const program = `
      const { connectCreate2 } = require("@labs/robot");
      const { serialTransport, withRobot } = require("@labs/robot/node");
      withRobot(connectCreate2(serialTransport(process.argv[1])), async ({ driver }) => {
        await driver.move("left");
        process.exit(0);
      });`;
    const { stderr } = await startProcess(process.execPath, ["--input-type=commonjs", "-e", program, path])
      .ended;
    expect(stderr).toContain("WARNING");
    await expect.poll(() => robot.motions).toEqual(["left", null]);
  });

  test("a second driver is refused, and the first drives on", async (context) => {
    const { robot, cable, driver } = await wiredUp(new Create2(), connectCreate2, context);
    await expect(connectCreate2(serialTransport(cable.path))).rejects.toThrow(failure("busy", cable.path));
    await driver.move("left");
    await expect.poll(() => robot.motion).toBe("left");
  });
});
