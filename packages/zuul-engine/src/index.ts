/**
 * Text adventures with a first-class parser, written in YAML and provably winnable.
 * @module
 */
export { ZuulError, type ZuulErrorCode } from "./error";
