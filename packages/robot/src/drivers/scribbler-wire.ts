import { RobotError } from "../error";
import { realClock } from "../run/clocks";
import { type Link, openLink } from "./link";
import type { Transport } from "./transport";

const REQUEST_BYTES = 9;
const REPLY_BYTES = 20;
const MOST_KEPT = 1024;
/** Seconds that the right echo gets after a reply's worth of other bytes. */
const PATIENCE = 0.25;
/** Seconds of quiet after a reply, as Myro leaves on a cable, for the firmware to get back to listening. */
const TURNAROUND = 0.01;

/** The Scribbler's framing: nine bytes out, and twenty back that start with their echo. */
export interface ScribblerWire {
  readonly link: Link<Uint8Array>;
  /** Sends a request and gives its reply. One at a time. */
  exchange(request: Uint8Array, seconds: number): Promise<readonly number[]>;
  /** Discards input until there has been none for that long. */
  awaitSilence(seconds: number): Promise<void>;
}

/** A request, padded to its full length. */
export function packet(...bytes: readonly number[]): Uint8Array {
  return Uint8Array.from({ length: REQUEST_BYTES }, (_, at) => bytes[at] ?? 0);
}

/** Opens the line to a Scribbler. */
export async function openScribblerWire(transport: Transport<Uint8Array>): Promise<ScribblerWire> {
  let input: number[] = [];
  const onData = (bytes: Uint8Array): void => {
    input = [...input, ...bytes].slice(-MOST_KEPT);
  };
  const link = await openLink("the Scribbler", transport, { baudRate: 38400, onData });
  const gibberish = (): RobotError =>
    new RobotError("bad-reply", `The reply of ${link.who} makes no sense. Check the port and the baud rate.`);

  return {
    link,
    async exchange(request, seconds): Promise<readonly number[]> {
      const echoAt = (): number => findEcho(input, request);
      const echoed = (): boolean => echoAt() >= 0;
      const deadline = realClock.now() + seconds;
      const timeLeft = (): number => Math.max(0, deadline - realClock.now());
      input = [];
      await link.send(request);
      const heard = await link.until(() => echoed() || input.length >= REPLY_BYTES, timeLeft());
      if (heard && !(await link.until(echoed, PATIENCE))) throw gibberish();
      if (
        !heard ||
        !(await link.until(() => echoed() && input.length >= echoAt() + REPLY_BYTES, timeLeft()))
      ) {
        throw new RobotError("no-reply", `No reply from ${link.who} in ${seconds} s.`);
      }
      const reply = input.slice(echoAt(), echoAt() + REPLY_BYTES);
      await realClock.sleep(TURNAROUND);
      return reply;
    },
    async awaitSilence(seconds): Promise<void> {
      const deadline = realClock.now() + 3;
      do {
        if (realClock.now() > deadline) throw gibberish();
        input = [];
      } while (await link.until(() => input.length > 0, seconds));
    },
  };
}

// Replies have no header, so the echo marks their start. The Fluke dongle rewrites the wheel speeds
// in it, which leaves the opcode and the padding to go by.
function findEcho(input: readonly number[], [opcode]: Uint8Array): number {
  const isEcho = (at: number): boolean =>
    input[at] === opcode &&
    at + REQUEST_BYTES <= input.length &&
    input.slice(at + 3, at + REQUEST_BYTES).every((byte) => byte === 0);
  const first = input.findIndex((_, at) => isEcho(at));
  // Noise that ends in the opcode looks like an echo that starts a byte or two early.
  return first < 0 ? first : ([first + 2, first + 1].find(isEcho) ?? first);
}
