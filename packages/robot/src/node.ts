/**
 * What needs Node: serial ports, WebSockets, the system's voice, and stopping when the process ends.
 * @module
 */
export { createSystemVoice } from "./node/voice";
export { withRobot } from "./node/with-robot";
