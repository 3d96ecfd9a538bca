/**
 * Turns a text into speech and robot moves, on real drivers, and always stops.
 * Start with {@link run} and {@link createSimulator}.
 * @module
 */

export { connectCreate2 } from "./drivers/create2";
export type { ConnectedDriver } from "./drivers/protocol";
export { connectRosbridge } from "./drivers/rosbridge";
export type { RosbridgeOptions, StallSource } from "./drivers/rosbridge-options";
export { connectScribbler } from "./drivers/scribbler";
export type { Connection, SerialOptions, Transport } from "./drivers/transport";
export { RobotError, type RobotErrorCode } from "./error";
export type {
  Clock,
  Driver,
  Move,
  MoveEvent,
  RunEvent,
  RunOptions,
  RunResult,
  StopEvent,
  Voice,
  WordEvent,
} from "./run/contracts";
export { executeCommand, run } from "./run/interpreter";
export type { Work } from "./run/ownership";
export { type Arena, type Pose, parseArena } from "./simulator/arena";
export type { Point } from "./simulator/geometry";
export { createSimulator, type Leg, type Simulator, type SimulatorOptions } from "./simulator/simulator";
export { traceToSvg } from "./simulator/trace";
export type { VoiceOptions } from "./speech/voice";
export type { Direction } from "./words/direction";
export { findNearMisses, type NearMiss } from "./words/near-misses";
export { plan, type Span, type Step } from "./words/plan";
export { ENGLISH, parseVocabulary, type Vocabulary } from "./words/vocabulary";
export { modifyWord, wordToNumber } from "./words/word";
