import { UsageError, warn } from "@labs/app-kit/terminal";
import {
  connectCreate2,
  connectRosbridge,
  connectScribbler,
  type Driver,
  type StallSource,
} from "@labs/robot";
import { listSerialPorts, serialTransport, webSocketTransport } from "@labs/robot/node";
import { stallSource } from "../stall-rule";
import type { DriverKind, Flags } from "./flags";
import { loadDriver } from "./own-driver";

/** Connects to the real robot that the flags name. */
export async function connectRobot(kind: Exclude<DriverKind, "sim">, flags: Flags): Promise<Driver> {
  const { port, baud: baudRate } = flags;
  if (kind === "module") return loadDriver(flags.driver, { port, baudRate });
  if (kind === "rosbridge") return connectRos(flags);
  if (!port) {
    const ports = (await listSerialPorts()).join(", ");
    const choices = ports ? `The ports that exist: ${ports}.` : "No serial ports were found.";
    throw new UsageError(`--driver ${kind} needs --port. ${choices}`);
  }
  const connect = kind === "scribbler" ? connectScribbler : connectCreate2;
  return connect(serialTransport(port, { baudRate }));
}

async function connectRos(flags: Flags): Promise<Driver> {
  const { port, topic, messageType: type, speed, turnSpeed } = flags;
  if (!port) throw new UsageError("--driver rosbridge needs --port, such as ws://localhost:9090.");
  const stall = stallFrom(flags);
  const driver = await connectRosbridge(webSocketTransport(port), { topic, type, speed, turnSpeed, stall });
  if (!stall) warn("Stalls go undetected, since there is no --stall-topic.");
  return driver;
}

function stallFrom({ stallTopic, stallType, stallWhen }: Flags): StallSource | undefined {
  try {
    return stallTopic ? stallSource(stallTopic, stallType, stallWhen) : undefined;
  } catch (error) {
    throw new UsageError((error as Error).message);
  }
}
