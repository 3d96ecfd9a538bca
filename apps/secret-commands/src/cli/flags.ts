import { positiveNumber, UsageError, wholeNumber } from "@labs/app-kit/terminal";
import type { Command } from "commander";

/** The options as they were typed. */
export interface Flags {
  readonly driver: string;
  readonly port?: string;
  readonly dryRun?: true;
  readonly mute?: true;
  readonly words?: string;
  readonly lang?: string;
  readonly arena?: string;
  readonly trace?: string;
  readonly instant?: true;
  readonly baud?: number;
  readonly topic?: string;
  readonly messageType?: string;
  readonly speed?: number;
  readonly turnSpeed?: number;
  readonly stallTopic?: string;
  readonly stallType?: string;
  readonly stallWhen?: string;
}

/** The options that only some drivers take. */
const TAKES = {
  sim: ["arena", "trace", "instant"],
  scribbler: ["port", "baud"],
  create2: ["port", "baud"],
  rosbridge: ["port", "topic", "messageType", "speed", "turnSpeed", "stallTopic", "stallType", "stallWhen"],
  module: ["port", "baud"],
} as const satisfies Record<string, (keyof Flags)[]>;

/** A shipped driver, or the user's own module. */
export type DriverKind = keyof typeof TAKES;

/** Adds the options to the program. */
export function defineFlags(program: Command): Command {
  return program
    .option("--driver <name>", "sim, scribbler, create2, rosbridge, or a module such as ./mine.js", "sim")
    .option("--port <path-or-url>", "the robot's serial port, or its ws:// address")
    .option("--dry-run", "print the moves and make none; warn of near misses")
    .option("--mute", "print the words without speaking them")
    .option("--words <file>", "a vocabulary of move and number words (JSON)")
    .option("--lang <tag>", "the voice's language, such as es (default: the vocabulary's)")
    .optionsGroup("Simulator:")
    .option("--arena <file>", "the floor and its walls (JSON)")
    .option("--trace <file.svg>", "draw the path")
    .option("--instant", "make the moves take no time")
    .optionsGroup("Scribbler and Create 2:")
    .option("--baud <rate>", "bits a second (default: 38400 and 115200)", wholeNumber(1))
    .optionsGroup("rosbridge:")
    .option("--topic <name>", "the topic for velocities (default: /cmd_vel)")
    .option("--message-type <type>", "geometry_msgs/Twist (the default) or geometry_msgs/TwistStamped")
    .option("--speed <m/s>", "full speed (default: 0.2)", positiveNumber)
    .option("--turn-speed <rad/s>", "full turning speed (default: 1)", positiveNumber)
    .option("--stall-topic <name>", "a topic that tells of stalls")
    .option("--stall-type <type>", "its type (default: std_msgs/Bool)")
    .option("--stall-when <rule>", "what a stall looks like there, such as state=1 (default: data=true)");
}

/** The kind of driver that the flags ask for. A flag that it would ignore is refused. */
export function driverKind(flags: Flags): DriverKind {
  const name = flags.driver.toLowerCase();
  const kind = /[\\/]|\.[cm]?[jt]s$/.test(name) ? "module" : (name as DriverKind);
  if (!Object.hasOwn(TAKES, kind) || name === "module") {
    const choices = "sim, scribbler, create2, rosbridge, or a module such as ./mine.js";
    throw new UsageError(`There is no driver "${flags.driver}". Choose ${choices}.`);
  }
  const taken: readonly string[] = TAKES[kind];
  const stray = Object.values(TAKES)
    .flat()
    .find((flag) => flags[flag] !== undefined && !taken.includes(flag));
  if (stray) {
    const typed = stray.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    throw new UsageError(`--${typed} does not go with --driver ${flags.driver}. See --help.`);
  }
  if ((flags.stallType || flags.stallWhen) && !flags.stallTopic) {
    throw new UsageError("--stall-type and --stall-when need --stall-topic.");
  }
  return kind;
}
