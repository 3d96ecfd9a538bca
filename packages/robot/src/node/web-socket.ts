import type { WebSocket } from "ws";
import { socketTransport } from "../drivers/socket";
import type { Transport } from "../drivers/transport";
import { lock } from "./lock";

/**
 * A WebSocket to a robot, for {@link index!connectRosbridge}. A write counts as done when the server has
 * answered a ping sent after it, so a link that dies in silence is noticed. No other process on this
 * computer can drive the same topic meanwhile.
 * @param url - Starts with `ws://` or `wss://`.
 * @example
 * ```ts compile-only
 * await connectRosbridge(webSocketTransport("ws://127.0.0.1:9090"));
 * ```
 */
export function webSocketTransport(url: string | URL): Transport<string> {
  const pings = new Map<number, () => void>();
  let sent = 0;
  // A server may answer only the latest of several pings.
  const onPong = (data: Buffer): void => {
    for (const [id, answered] of pings) {
      if (id <= Number(String(data)) && pings.delete(id)) answered();
    }
  };
  return socketTransport<WebSocket>(url, {
    async load(): Promise<(address: URL) => WebSocket> {
      const { default: Client } = await import("ws");
      return (address) => new Client(address, { perMessageDeflate: false }).on("pong", onPong);
    },
    lock,
    delivered: (socket) =>
      new Promise((resolve) => {
        pings.set(++sent, resolve);
        socket.ping(String(sent));
      }),
    destroy: (socket) => socket.terminate(),
  });
}
