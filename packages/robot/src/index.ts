/**
 * Turns a text into speech and robot moves, on real drivers, and always stops.
 * @module
 */
export { RobotError, type RobotErrorCode } from "./error";
