import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { SerialPort } from "serialport";
import type { SerialRobot } from "./body";

/** The host's end of a serial line. */
export interface Cable {
  readonly path: string;
  /** Pulls it out. */
  pull(): Promise<void>;
}

/** Puts a robot on one end of a socat pseudo-terminal pair. */
export async function plugIn(robot: SerialRobot): Promise<Cable> {
  const folder = mkdtempSync(join(tmpdir(), "labs-"));
  const [path, farEnd] = [join(folder, "host"), join(folder, "robot")];
  const socat = spawn(
    "socat",
    [path, farEnd].map((link) => `pty,raw,echo=0,link=${link}`),
    { stdio: "ignore" },
  );
  const ended = once(socat, "exit");
  while (!existsSync(path) || !existsSync(farEnd)) await Promise.race([ended, sleep(5)]);
  const port = new SerialPort({ path: farEnd, baudRate: 115200 });
  await once(port, "open");
  port.on("data", (bytes) => robot.receive(bytes)).on("error", () => {});
  robot.write = (bytes) => port.write(Buffer.from(bytes));
  return {
    path,
    async pull() {
      robot.switchOff();
      await new Promise((closed) => port.close(closed));
      socat.kill();
      await ended;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
