import { demand, hasMethods } from "../checks/arguments";
import { hasCode, messageOf, RobotError } from "../error";
import { realClock } from "../run/clocks";
import { attempt, ignore, nextTurn, untilAborted, withDeadline, within } from "../run/waiting";
import type { Connection, Transport } from "./transport";

// Opening a Bluetooth port dials the device, which takes its time.
const OPEN_DEADLINE = 15;
const WRITE_DEADLINE = 2;
const CLOSE_DEADLINE = 1;

/** An open transport on which no call waits for ever. Once it is lost, every call rejects. */
export interface Link<Data> {
  /** The robot and its port, as in "the Scribbler on /dev/rfcomm0". */
  readonly who: string;
  send(data: Data): Promise<void>;
  /** Sends without waiting or failing. */
  sendNow(data: Data): void;
  /** Waits until what has arrived makes `ready` true, and tells whether that was in time. */
  until(ready: () => boolean, seconds: number): Promise<boolean>;
  pause(seconds: number): Promise<void>;
  /** Throws if the link is lost. */
  check(): void;
  close(): Promise<void>;
}

/** Opens a transport for the robot of that name. */
export async function openLink<Data extends Uint8Array | string>(
  robot: string,
  transport: Transport<Data>,
  settings: Omit<Connection<Data>, "onLost">,
): Promise<Link<Data>> {
  const expected = "a transport, as serialTransport or webSocketTransport gives";
  demand(hasMethods(transport, "open", "write", "close"), `The way to ${robot}`, expected, transport);
  const who = `${robot} on ${transport.name}`;
  const lost = new AbortController();
  const waiters = new Set<() => void>();
  const onLost = (cause: unknown): void =>
    lost.abort(new RobotError("link-lost", `The link to ${who} is lost: ${messageOf(cause)}`, { cause }));
  const onData = (data: Data): void => {
    settings.onData(data);
    for (const waiter of waiters) waiter();
  };
  const close = (): Promise<void> =>
    within(
      attempt(() => transport.close()),
      CLOSE_DEADLINE,
      ignore,
    ).catch(ignore);

  const opening = attempt(() => transport.open({ ...settings, onData, onLost }));
  await withDeadline(opening, OPEN_DEADLINE, `Connecting to ${who}`).catch((error) => {
    opening.then(close, ignore);
    throw error;
  });

  return {
    who,
    close,
    check: () => lost.signal.throwIfAborted(),
    pause: (seconds) => realClock.sleep(seconds, lost.signal),
    sendNow(data): void {
      attempt(() => (transport.writeNow ? transport.writeNow(data) : transport.write(data))).catch(ignore);
    },
    async send(data): Promise<void> {
      // It is tried even on a link that seems lost, since it may be the stop.
      const written = untilAborted(
        attempt(() => transport.write(data)),
        lost.signal,
      );
      try {
        await withDeadline(written, WRITE_DEADLINE, `Sending to ${who}`);
      } catch (error) {
        if (hasCode(error, "no-reply")) throw error;
        onLost(error);
        throw lost.signal.reason;
      }
    },
    async until(ready, seconds): Promise<boolean> {
      let waiter = ignore;
      const arrived = new Promise<void>((resolve) => {
        waiter = () => ready() && resolve();
      });
      waiters.add(waiter);
      waiter();
      // After a busy spell timers run before input is read, so input gets a turn before it is called late.
      await within(untilAborted(arrived, lost.signal), seconds, nextTurn).finally(() =>
        waiters.delete(waiter),
      );
      return ready();
    },
  };
}
