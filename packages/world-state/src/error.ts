const BRAND = "@labs/world-state/error";

/** What went wrong. Later versions may add codes. */
export type WorldErrorCode = "invalid-argument";

/** A programmer's mistake. Its message names the culprit and the cure. */
export class WorldError extends Error {
  /** What went wrong, stable across versions. */
  readonly code: WorldErrorCode;

  /** Makes an error from its code and message. */
  constructor(code: WorldErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = "WorldError";
    this.code = code;
    Object.defineProperty(this, Symbol.for(BRAND), { value: true });
  }

  /** Makes `instanceof` hold across the ESM and CommonJS copies of the class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return typeof value === "object" && value !== null && Symbol.for(BRAND) in value;
  }
}
