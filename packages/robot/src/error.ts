const BRAND = "@labs/robot/error";

/** What went wrong. Later versions may add codes. */
export type RobotErrorCode = "invalid-argument";

/** A programmer's mistake. Its message names the culprit and the cure. */
export class RobotError extends Error {
  /** What went wrong, stable across versions. */
  readonly code: RobotErrorCode;

  /** Makes an error from its code and message. */
  constructor(code: RobotErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = "RobotError";
    this.code = code;
    Object.defineProperty(this, Symbol.for(BRAND), { value: true });
  }

  /** Makes `instanceof` hold across the ESM and CommonJS copies of the class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return typeof value === "object" && value !== null && Symbol.for(BRAND) in value;
  }
}
