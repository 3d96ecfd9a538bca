import { demand, demandSignal, isPositive, isRecord, show } from "../checks/arguments";
import { messageOf, RobotError } from "../error";
import { decodeMessage, mediaType } from "./decode";
import { checkMediaType } from "./not-text";
import { checkSize, MAX_MESSAGE_BYTES } from "./size";

/** How to fetch a message. */
export interface FetchOptions {
  /** Ends the download, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  /** Seconds for the whole download, above 0 and at most 3,600. @defaultValue 30 */
  readonly timeLimit?: number;
}

const CAUSES = /* @__PURE__ */ new Map([
  ["ECONNREFUSED", "the connection was refused. Is the server running?"],
  ["ENOTFOUND", "there is no such host."],
  ["EAI_AGAIN", "the host could not be looked up. Is the network up?"],
  ["ECONNRESET", "the connection was cut before the page ended."],
  ["UND_ERR_SOCKET", "the connection was cut before the page ended."],
  ["Z_DATA_ERROR", "its compressed content is damaged."],
]);
const BROWSER_CAUSE =
  "the server is out of reach, redirects in a loop, or does not let pages of other sites read it (CORS).";

/**
 * Downloads a message and decodes it as {@link decodeMessage} does. Redirects are followed.
 * @example
 * ```ts compile-only
 * const text = await fetchMessage("http://127.0.0.1:8000/message.txt");
 * ```
 * @throws {@link index!RobotError} `unsupported-scheme`, `unreachable`, `http-status`, `redirect-loop`,
 * `time-limit`, `too-large`, `not-text` or `too-many-nodes`.
 */
export async function fetchMessage(url: string | URL, options: FetchOptions = {}): Promise<string> {
  demand(isRecord(options as unknown), "fetchMessage: options", "an object", options);
  const { signal, timeLimit = 30 } = options;
  demandSignal("fetchMessage", signal);
  demand(isPositive(timeLimit, 3600), "fetchMessage: timeLimit", "seconds above 0, up to 3600", timeLimit);
  const address = webAddress(url);
  signal?.throwIfAborted();

  const download = new AbortController();
  const passOn = (): void => download.abort(signal?.reason);
  const tooSlow = `${address} did not end within the time limit of ${timeLimit} s.`;
  const timer = setTimeout(() => download.abort(new RobotError("time-limit", tooSlow)), timeLimit * 1000);
  signal?.addEventListener("abort", passOn);
  try {
    const headers = { accept: "text/html, text/plain, */*;q=0.5" };
    const response = await fetch(address, { signal: download.signal, headers });
    const contentType = response.headers.get("content-type") ?? "";
    if (!response.ok) {
      const status = `${response.status} ${response.statusText}`.trim();
      throw new RobotError("http-status", `${address} answered with HTTP ${status}.`);
    }
    checkMediaType(mediaType(contentType));
    return decodeMessage(await readBody(address, response), contentType);
  } catch (error) {
    download.signal.throwIfAborted();
    throw error instanceof RobotError ? error : networkError(address, error);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", passOn);
    // Lets go of a connection that is still sending.
    download.abort();
  }
}

function webAddress(url: string | URL): URL {
  demand(URL.canParse(url), "The address", "a whole URL that starts with http:// or https://", url);
  const address = new URL(url);
  if (address.protocol !== "http:" && address.protocol !== "https:") {
    const message = `The scheme ${show(address.protocol)} is not supported. Give an http or https address.`;
    throw new RobotError("unsupported-scheme", message);
  }
  if (address.username || address.password) {
    throw new RobotError("invalid-argument", "The address must not hold a user name or a password.");
  }
  return address;
}

async function readBody(address: URL, { body }: Response): Promise<ArrayBuffer> {
  let size = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream): void {
      size += chunk.length;
      if (size <= MAX_MESSAGE_BYTES) stream.enqueue(chunk);
      else stream.terminate();
    },
  });
  const bytes = await new Response(body?.pipeThrough(counter)).arrayBuffer();
  checkSize(String(address), size);
  return bytes;
}

function networkError(address: URL, error: unknown): RobotError {
  // Node gives the reason as a cause; a browser keeps it from the page.
  const { cause } = error as { cause?: { code?: string } };
  const reason = cause ? (CAUSES.get(cause.code ?? "") ?? messageOf(cause)) : BROWSER_CAUSE;
  if (/redirect count/.test(reason)) {
    return new RobotError("redirect-loop", `${address} redirects in a loop (over 20 times).`, { cause });
  }
  if (/scheme/.test(reason)) {
    return new RobotError(
      "unsupported-scheme",
      `${address} redirects to a scheme other than http or https.`,
      { cause },
    );
  }
  return new RobotError("unreachable", `Could not fetch ${address}: ${reason}`, { cause: error });
}
