/**
 * World programs as plain values: make one, step it through events, draw it. Nothing here needs a
 * screen or a clock, so it is what tests and replays use.
 * @module
 */
export { WorldError, type WorldErrorCode, type WorldErrorDetails } from "./error";
export type {
  MouseEventName,
  WorldEvent,
  WorldKeyEvent,
  WorldMouseEvent,
  WorldTickEvent,
} from "./world/events";
export { type Handlers, type Stop, stopWith } from "./world/handlers";
export { random } from "./world/random";
export { parseRecording, type Recording } from "./world/recording";
export { createWorld, draw, replay, step, type World } from "./world/world";
