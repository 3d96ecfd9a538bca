import { isRecord } from "../checks/arguments";
import { messageOf, RobotError } from "../error";
import type { Direction } from "../words/direction";
import { openLink } from "./link";
import { type ConnectedDriver, startDriver } from "./protocol";
import { type RosbridgeOptions, settleOptions } from "./rosbridge-options";
import { createStallFlag } from "./stall-flag";
import type { Transport } from "./transport";

/** Ahead and counter-clockwise, as shares of full speed. */
const SHARES = { forward: [1, 0], backward: [-1, 0], left: [0, 1], right: [0, -1], stop: [0, 0] } as const;
// Many robots stop when their last command is half a second old.
const REPUBLISH_MILLISECONDS = 50;
// Others keep their last velocity for good, and ROS may drop a message.
const STOPS = 3;

/**
 * Connects to a ROS 1 or ROS 2 robot through rosbridge. It has not been tested against a live ROS system.
 * @example
 * ```ts compile-only
 * const robot = connectRosbridge(webSocketTransport("ws://127.0.0.1:9090"), { stall: { topic: "/bumper" } });
 * await withRobot(robot, (options) => run("left", options));
 * ```
 * @throws {@link RobotError} `cannot-connect`, `busy`, `no-reply` or `link-lost`.
 */
export async function connectRosbridge(
  transport: Transport<string>,
  options: RosbridgeOptions = {},
): Promise<ConnectedDriver> {
  const { topic, type, speed, turnSpeed, stall } = settleOptions(options);
  const flag = createStallFlag("may-be-quiet");
  let republishing: ReturnType<typeof setInterval> | undefined;
  let fault: unknown;

  function onData(text: string): void {
    const { op, topic: source, level, msg } = parseMessage(text);
    try {
      if (op === "status" && level === "error") throw new Error(String(msg));
      if (stall && op === "publish" && source === stall.topic && isRecord(msg))
        flag.report(Boolean(stall.when(msg)));
    } catch (cause) {
      const what =
        op === "status" ? "rosbridge reports an error" : `The test for a stall on ${source} failed`;
      fault ??= new RobotError("robot-fault", `${what}: ${messageOf(cause)}`, { cause });
    }
  }

  // ROS resolves "cmd_vel" and "/cmd_vel" to the same topic.
  const link = await openLink("rosbridge", transport, { exclusive: topic.replace(/^\//, ""), onData });
  const send = (message: object): Promise<void> => link.send(JSON.stringify(message));

  function velocity(command: Direction | "stop"): string {
    const [ahead, round] = SHARES[command];
    const twist = { linear: { x: ahead * speed, y: 0, z: 0 }, angular: { x: 0, y: 0, z: round * turnSpeed } };
    // ROS 2 fills in the time only if there is a header and it has no stamp.
    const msg = type.endsWith("Stamped") ? { header: { frame_id: "" }, twist } : twist;
    return JSON.stringify({ op: "publish", topic, msg });
  }

  function begin(direction: Direction | null): void {
    clearInterval(republishing);
    flag.begin(direction);
  }

  function checkHealth(): void {
    link.check();
    if (fault) throw fault;
  }

  const stops = (): string[] => Array.from({ length: STOPS }, () => velocity("stop"));
  async function stop(): Promise<void> {
    begin(null);
    await Promise.all(stops().map(link.send));
  }

  return startDriver(link, {
    stop,
    async greet(): Promise<void> {
      await Promise.all([send({ op: "advertise", topic, type }), stop()]);
      if (stall) await send({ op: "subscribe", topic: stall.topic, type: stall.type });
      checkHealth();
    },
    async move(direction): Promise<void> {
      checkHealth();
      begin(direction);
      const publish = (): Promise<void> =>
        link.send(velocity(direction)).catch((error) => {
          clearInterval(republishing);
          fault ??= error;
        });
      republishing = setInterval(publish, REPUBLISH_MILLISECONDS);
      // Waiting for the way back would hold up a short move's stop. A failure shows at the next call.
      void publish();
    },
    stopNow(): void {
      begin(null);
      stops().forEach(link.sendNow);
    },
    async isStalled(): Promise<boolean> {
      checkHealth();
      return flag.stalled;
    },
    async leave(): Promise<void> {
      if (stall) link.sendNow(JSON.stringify({ op: "unsubscribe", topic: stall.topic }));
      link.sendNow(JSON.stringify({ op: "unadvertise", topic }));
    },
  });
}

function parseMessage(text: string): Record<string, unknown> {
  try {
    const message: unknown = JSON.parse(text);
    return isRecord(message) ? message : {};
  } catch {
    return {};
  }
}
