import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { type WebSocket, WebSocketServer } from "ws";
import { Body } from "./body";

interface Twist {
  linear: { x: number };
  angular: { z: number };
}

interface Operation {
  op: string;
  topic: string;
  type?: string;
  msg?: Twist & { twist?: Twist };
}

/** A ROS robot behind rosbridge, on loopback. Like the real one, it ignores what it can't use. */
export class RosRobot extends Body {
  url = "";
  topic = "/cmd_vel";
  type = "geometry_msgs/Twist";
  /** Milliseconds after which a command goes stale. With none, the last velocity holds for good. */
  watchdog: number | undefined;
  readonly received: Operation[] = [];
  private readonly server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  private readonly topics = { advertise: new Map<string, string>(), subscribe: new Map<string, string>() };
  private stale: ReturnType<typeof setTimeout> | undefined;

  static async start(): Promise<RosRobot> {
    const robot = new RosRobot();
    robot.server.on("connection", (client) =>
      client.on("message", (text) => robot.obey(JSON.parse(String(text)))),
    );
    await once(robot.server, "listening");
    robot.url = `ws://127.0.0.1:${(robot.server.address() as AddressInfo).port}`;
    return robot;
  }

  get clients(): WebSocket[] {
    return [...this.server.clients];
  }

  publish(topic: string, msg: object): void {
    if (!this.topics.subscribe.has(topic)) return;
    for (const client of this.clients) client.send(JSON.stringify({ op: "publish", topic, msg }));
  }

  /** The bumper reports its changes only, on /bumper. */
  block(): void {
    this.blocked = true;
    this.publish("/bumper", { data: true });
  }

  override free(): void {
    super.free();
    this.publish("/bumper", { data: false });
  }

  unplug(): void {
    for (const client of this.clients) client.terminate();
  }

  switchOff(): void {
    this.unplug();
    this.server.close();
  }

  private obey(operation: Operation): void {
    const { op, topic, type = "", msg } = operation;
    this.received.push(operation);
    if (op === "advertise" || op === "subscribe") this.topics[op].set(topic, type.replace("/msg/", "/"));
    if (op === "unadvertise") this.topics.advertise.delete(topic);
    if (op !== "publish" || topic !== this.topic || this.topics.advertise.get(topic) !== this.type) return;
    const twist = this.type.endsWith("Stamped") ? msg?.twist : msg;
    if (twist) this.drive(twist.linear.x - twist.angular.z, twist.linear.x + twist.angular.z);
    clearTimeout(this.stale);
    if (this.watchdog) this.stale = setTimeout(() => this.drive(0, 0), this.watchdog);
  }
}
