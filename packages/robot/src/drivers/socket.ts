import { demand } from "../checks/arguments";
import { RobotError } from "../error";
import { busy } from "../run/claims";
import { ignore, within } from "../run/waiting";
import type { Connection, Transport } from "./transport";

/** What the browser's WebSocket and the one of the `ws` package have in common. */
export interface Socket {
  readonly readyState: number;
  send(text: string): void;
  close(): void;
  addEventListener(type: "open" | "close", listener: () => void): void;
  addEventListener(type: "error", listener: (event: object) => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
}

/** What differs between the platforms. */
export interface SocketPlatform<S extends Socket> {
  /** Gives the way to make a socket. */
  load(): Promise<(url: URL) => S>;
  /** Takes a lock of that name and gives the way to release it, or undefined if another holds it. */
  lock(name: string): Promise<(() => void) | undefined>;
  /** Resolves when all that was sent has arrived, as far as the platform can tell. */
  delivered(socket: S): Promise<void>;
  /** Ends a connection that won't close politely. */
  destroy?(socket: S): void;
}

const OPEN = 1;
const CONNECT_DEADLINE = 5;

/** A transport of text messages over a platform's WebSocket. */
export function socketTransport<S extends Socket>(
  address: string | URL,
  platform: SocketPlatform<S>,
): Transport<string> {
  const fits = URL.canParse(address) && /^wss?:$/.test(new URL(address).protocol);
  demand(fits, "The robot's address", "a URL that starts with ws:// or wss://", String(address));
  const url = new URL(address);
  const name = url.origin + url.pathname.replace(/^\/$/, "");
  let line: { socket: S; closed: Promise<void>; release: () => void } | undefined;

  async function close(): Promise<void> {
    if (!line) return;
    const { socket, closed, release } = line;
    line = undefined;
    socket.close();
    await within(closed, 0.5, () => platform.destroy?.(socket));
    release();
  }

  async function open({ exclusive = "", onData, onLost }: Connection<string>): Promise<void> {
    const connect = await platform.load();
    const robot = `${name.replace("//localhost", "//127.0.0.1")} ${exclusive}`;
    const release = line ? undefined : await platform.lock(`@labs/robot ${robot}`);
    if (!release) throw busy(`The robot on ${name}`);
    let cause = "";
    try {
      const socket = connect(url);
      const closed = new Promise<void>((resolve) => socket.addEventListener("close", () => resolve()));
      const opened = new Promise<void>((resolve) => socket.addEventListener("open", () => resolve()));
      line = { socket, closed, release };
      socket.addEventListener("message", ({ data }) => typeof data === "string" && onData(data));
      socket.addEventListener("error", (event) => {
        cause = "message" in event ? String(event.message) : "";
      });
      void closed.then(() => onLost(cause || "the connection was closed"));
      await within(Promise.race([opened, closed]), CONNECT_DEADLINE, ignore);
      if (socket.readyState === OPEN) return;
      if (socket.readyState < OPEN) cause = `no answer in ${CONNECT_DEADLINE} s`;
    } catch (error) {
      cause = (error as Error).message;
    }
    const message = `Could not connect to ${name}${cause && ` (${cause})`}. Is rosbridge running there?`;
    await (line ? close() : release());
    throw new RobotError("cannot-connect", message);
  }

  return {
    name,
    open,
    close,
    async write(text): Promise<void> {
      // A closed socket takes what it is given without a word.
      if (line?.socket.readyState !== OPEN) throw new Error("the connection was closed");
      line.socket.send(text);
      await platform.delivered(line.socket);
    },
  };
}
