import { once } from "node:events";
import { onTestFinished } from "vitest";
import { WebSocketServer } from "ws";
import type { SerialRobot } from "../../../../packages/robot/test/emulators/body";

/** A script that gives a page a `navigator.serial` whose one port leads to the emulator. */
export async function webSerialTo(robot: SerialRobot) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  server.on("connection", (client) => {
    robot.write = (bytes) => client.send(Uint8Array.from(bytes));
    client.on("message", (bytes: Buffer) => robot.receive(bytes));
  });
  const pull = () => {
    robot.switchOff();
    for (const client of server.clients) client.terminate();
    server.close();
  };
  onTestFinished(pull);
  return { beforeLoad: `(${installSerial})("ws://127.0.0.1:${server.address().port}")`, pull };
}

// As strict as the real one: it needs a gesture, opens once, and won't close while a stream is locked.
function installSerial(url) {
  let socket: WebSocket;
  const port = {
    readable: null,
    writable: null,
    async open({ baudRate }) {
      if (port.readable) throw new DOMException("The port is already open.", "InvalidStateError");
      socket = Object.assign(new WebSocket(url), { binaryType: "arraybuffer" });
      await new Promise((opened) => socket.addEventListener("open", opened));
      const lost = () => new DOMException("The device has been lost.", "NetworkError");
      window.baudRate = baudRate;
      port.readable = new ReadableStream({
        start(stream) {
          socket.onmessage = ({ data }) => stream.enqueue(new Uint8Array(data));
          socket.onclose = () => stream.error(lost());
        },
        cancel: () => void Object.assign(socket, { onmessage: null, onclose: null }),
      });
      port.writable = new WritableStream({
        write: (bytes) => (socket.readyState === 1 ? socket.send(bytes) : Promise.reject(lost())),
      });
    },
    setSignals: () => Promise.reject(new DOMException("No such line.", "NetworkError")),
    async close() {
      if (port.readable.locked || port.writable.locked) throw new TypeError("Cannot cancel a locked stream");
      socket.close();
      Object.assign(port, { readable: null, writable: null });
    },
  };
  const requestPort = async () =>
    navigator.userActivation.isActive
      ? port
      : Promise.reject(new DOMException("No gesture.", "SecurityError"));
  Object.defineProperty(navigator, "serial", { value: { requestPort } });
}

/** In a page: a speaker that holds each word in `window.speaking` until the test ends it. */
export function installSpeaker() {
  speechSynthesis.speak = (utterance) => Object.assign(window, { speaking: utterance });
  speechSynthesis.cancel = () => Object.assign(window, { speaking: null });
}
