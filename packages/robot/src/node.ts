/**
 * What needs Node: serial ports, WebSockets, the system's voice, and stopping when the process ends.
 * @module
 */

export { serialTransport } from "./node/serial";
export { listSerialPorts } from "./node/serial-ports";
export { createSystemVoice } from "./node/voice";
export { webSocketTransport } from "./node/web-socket";
export { withRobot } from "./node/with-robot";
