import { demand, isOptionalFunction, isPositive, isRecord } from "../checks/arguments";

/** A topic that tells of stalls. */
export interface StallSource {
  /** The topic, such as "/bumper". */
  readonly topic: string;
  /** Its message type. @defaultValue "std_msgs/Bool" */
  readonly type?: string;
  /** Whether a message tells of a stall. @defaultValue its `data` is true */
  when?(message: Record<string, unknown>): boolean;
}

/** How to talk to a ROS robot. */
export interface RosbridgeOptions {
  /** The topic that takes velocities. @defaultValue "/cmd_vel" */
  readonly topic?: string;
  /**
   * Its type: "geometry_msgs/Twist" or "geometry_msgs/TwistStamped", with or without "/msg/". A robot
   * ignores the wrong one without a word.
   * @defaultValue "geometry_msgs/Twist"
   */
  readonly type?: string;
  /** Full speed in metres a second, above 0 and at most 10. @defaultValue 0.2 */
  readonly speed?: number;
  /** Full turning speed in radians a second, above 0 and at most 20. @defaultValue 1 */
  readonly turnSpeed?: number;
  /** Where stalls are reported. @defaultValue nowhere, so that stalls go undetected */
  readonly stall?: StallSource;
}

type Settings = Required<Omit<RosbridgeOptions, "stall">> & { readonly stall?: Required<StallSource> };

const A_TOPIC = 'a ROS name such as "/cmd_vel"';
const isName = (name: unknown): boolean => typeof name === "string" && /^[~/a-z_][\w/]*$/i.test(name);

/** Checks the options and fills in their defaults. */
export function settleOptions(options: RosbridgeOptions): Settings {
  demand(isRecord(options as unknown), "connectRosbridge: options", "an object", options);
  const { topic = "/cmd_vel", type = "geometry_msgs/Twist", speed = 0.2, turnSpeed = 1, stall } = options;
  const isTwist = /^geometry_msgs\/(msg\/)?Twist(Stamped)?$/.test(type);
  demand(isName(topic), "The topic", A_TOPIC, topic);
  demand(isTwist, "The message type", "geometry_msgs/Twist or geometry_msgs/TwistStamped", type);
  demand(isPositive(speed, 10), "The speed", "metres a second above 0, up to 10", speed);
  demand(isPositive(turnSpeed, 20), "The turning speed", "radians a second above 0, up to 20", turnSpeed);
  return { topic, type, speed, turnSpeed, stall: stall === undefined ? undefined : settleStall(stall) };
}

function settleStall(stall: StallSource): Required<StallSource> {
  demand(isRecord(stall as unknown), "connectRosbridge: stall", "an object with a topic", stall);
  const { topic, type = "std_msgs/Bool", when } = stall;
  demand(isName(topic), "The stall topic", A_TOPIC, topic);
  demand(isName(type), "The stall topic's type", 'a name such as "std_msgs/Bool"', type);
  demand(isOptionalFunction(when), "connectRosbridge: stall.when", "a function", when);
  // Any other type has no field `data` that is true, so every stall would be missed in silence.
  const readable = when !== undefined || /^std_msgs\/(msg\/)?Bool$/.test(type);
  demand(readable, `The test for a stall in a ${type}`, "given", when);
  return { topic, type, when: when ?? ((message) => message.data === true) };
}
