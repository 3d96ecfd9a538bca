/** One reading of the Create 2's sensor stream. */
export interface Frame {
  readonly bumped: boolean;
  readonly overcurrent: boolean;
  /** Passive is 1 and Safe is 2, though some robots report one more. */
  readonly mode: number;
}

/** The sensor packets to stream: bumps and wheel drops, overcurrents, and the mode. */
export const PACKETS = [7, 14, 35] as const;

const HEADER = 19;
const FRAME_BYTES = 9;
const BUMPERS = 0x03;
const WHEEL_OVERCURRENTS = 0x18;

/** Makes a taker of bytes that finds the frames in them, however they are split and whatever lies between. */
export function readFrames(onFrame: (frame: Frame) => void): (bytes: Uint8Array) => void {
  const window: number[] = [];
  return (bytes) => {
    for (const byte of bytes) {
      if (window.push(byte) < FRAME_BYTES) continue;
      const [header, length, first, bumps = 0, second, currents = 0, third, mode = 0] = window;
      const labelled =
        header === HEADER && length === 6 && [first, second, third].every((id, at) => id === PACKETS[at]);
      const whole = labelled && window.reduce((sum, part) => sum + part) % 256 === 0;
      window.splice(0, whole ? FRAME_BYTES : 1);
      if (whole)
        onFrame({
          bumped: (bumps & BUMPERS) !== 0,
          overcurrent: (currents & WHEEL_OVERCURRENTS) !== 0,
          mode,
        });
    }
  };
}
