import { connectCreate2, connectRosbridge, connectScribbler, type Driver } from "@labs/robot";
import { requestSerialPort, serialTransport, webSocketTransport } from "@labs/robot/browser";
import { stallSource } from "../../stall-rule";

/** The robots on offer. */
export const ROBOTS = {
  scribbler: "Scribbler, by Web Serial",
  create2: "Create 2, by Web Serial",
  rosbridge: "ROS robot, by rosbridge",
} as const;

/** Starts to connect as the form says, or gives null if the user picks no port. */
export async function startConnecting(form: FormData): Promise<{ driver: Promise<Driver> } | null> {
  const field = (name: string): string | undefined => String(form.get(name) ?? "").trim() || undefined;
  const number = (name: string): number | undefined => (field(name) ? Number(field(name)) : undefined);
  if (field("kind") === "rosbridge") {
    const stallTopic = field("stallTopic");
    const driver = connectRosbridge(webSocketTransport(field("address") ?? ""), {
      topic: field("topic"),
      type: field("type"),
      speed: number("speed"),
      turnSpeed: number("turnSpeed"),
      stall: stallTopic ? stallSource(stallTopic, field("stallType"), field("stallWhen")) : undefined,
    });
    return { driver };
  }
  const port = await requestSerialPort();
  const connect = field("kind") === "scribbler" ? connectScribbler : connectCreate2;
  return port && { driver: connect(serialTransport(port, { baudRate: number("baudRate") })) };
}
