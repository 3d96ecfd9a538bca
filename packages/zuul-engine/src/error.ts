const BRAND = "@labs/zuul-engine/error";

/** What went wrong. Later versions may add codes. */
export type ZuulErrorCode = "invalid-argument";

/** A programmer's mistake. Its message names the culprit and the cure. */
export class ZuulError extends Error {
  /** What went wrong, stable across versions. */
  readonly code: ZuulErrorCode;

  /** Makes an error from its code and message. */
  constructor(code: ZuulErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = "ZuulError";
    this.code = code;
    Object.defineProperty(this, Symbol.for(BRAND), { value: true });
  }

  /** Makes `instanceof` hold across the ESM and CommonJS copies of the class. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    return typeof value === "object" && value !== null && Symbol.for(BRAND) in value;
  }
}
