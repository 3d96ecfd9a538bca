/**
 * Racket's big-bang and image algebra for the browser and Node, with time travel.
 * @module
 */
export { WorldError, type WorldErrorCode } from "./error";
