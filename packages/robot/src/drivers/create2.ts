import { RobotError } from "../error";
import { realClock } from "../run/clocks";
import type { Direction } from "../words/direction";
import { type Frame, PACKETS, readFrames } from "./create2-frames";
import { openLink } from "./link";
import { type ConnectedDriver, startDriver } from "./protocol";
import { createStallFlag } from "./stall-flag";
import type { Transport } from "./transport";

const OPCODE = { start: 128, safe: 131, driveDirect: 145, stream: 148, off: 173 } as const;
/** The right wheel, then the left, in millimetres a second. */
const WHEELS = {
  forward: [500, 500],
  backward: [-500, -500],
  left: [500, -500],
  right: [-500, 500],
} as const;
const GREETING_DEADLINE = 2;
/** Frames come every 15 ms, so this many seconds without one mean that the link is gone. */
const SILENCE = 0.5;

function drive(...speeds: readonly number[]): Uint8Array {
  return Uint8Array.of(OPCODE.driveDirect, ...speeds.flatMap((speed) => [(speed >> 8) & 0xff, speed & 0xff]));
}

/**
 * Connects to an iRobot Create 2, in Safe mode. It has no stall sensor: wheel overcurrent counts as a
 * stall, and so does a bump unless the move is backward. Always close it, or it won't sleep or charge.
 * It has not been tested on hardware.
 * @example
 * ```ts compile-only
 * await withRobot(connectCreate2(serialTransport("/dev/ttyUSB0")), (robot) => run("left", robot));
 * ```
 * @throws {@link RobotError} `no-reply`, `robot-fault`, `link-lost`, or what the transport throws on opening.
 */
export async function connectCreate2(transport: Transport<Uint8Array>): Promise<ConnectedDriver> {
  const overcurrent = createStallFlag("streams");
  let latest: (Frame & { at: number }) | undefined;
  let moving: Direction | null = null;
  let bumped = false;
  let safeMode = Number.NaN;

  const onData = readFrames((frame) => {
    latest = { ...frame, at: realClock.now() };
    overcurrent.report(frame.overcurrent);
    // The bumper is in front, so backing away from it is the way out.
    if (frame.bumped && moving !== null && moving !== "backward") bumped = true;
  });
  const link = await openLink("the Create 2", transport, { baudRate: 115200, onData });

  function begin(direction: Direction | null): void {
    moving = direction;
    bumped = false;
    overcurrent.begin(direction);
  }

  async function nextFrame(seconds: number, complaint = `in ${SILENCE} s.`): Promise<Frame> {
    const before = latest;
    if ((await link.until(() => latest !== before, seconds)) && latest) return latest;
    throw new RobotError("no-reply", `No reply from ${link.who} ${complaint}`);
  }

  async function checkHealth(): Promise<void> {
    link.check();
    // The silence may be this program's own, if it was too busy to read.
    if (realClock.now() - (latest?.at ?? 0) > SILENCE) await nextFrame(0.15);
    if (latest?.mode === safeMode) return;
    const causes = "It does that at a cliff, when it is lifted, and on its charger.";
    throw new RobotError(
      "robot-fault",
      `The Create 2 on ${transport.name} has dropped from Safe to Passive mode and won't drive. ${causes}`,
    );
  }

  return startDriver(link, {
    async greet(): Promise<void> {
      await link.send(drive(0, 0));
      await link.send(Uint8Array.of(OPCODE.start));
      await link.pause(0.5);
      await link.send(Uint8Array.of(OPCODE.stream, PACKETS.length, ...PACKETS));
      const cure = "If it is asleep, press its Clean button. It may still be moving: if so, pick it up.";
      // Some robots count their modes from another number, so Safe is whatever comes after Passive.
      safeMode = (await nextFrame(GREETING_DEADLINE, `in ${GREETING_DEADLINE} s. ${cure}`)).mode + 1;
      await link.send(Uint8Array.of(OPCODE.safe));
      if (await link.until(() => latest?.mode === safeMode, GREETING_DEADLINE)) return;
      throw new RobotError(
        "robot-fault",
        `The Create 2 on ${transport.name} won't enter Safe mode. Put it on the floor, off its charger.`,
      );
    },
    async move(direction): Promise<void> {
      begin(direction);
      await checkHealth();
      // A stop may have come in the meantime.
      if (moving === direction) await link.send(drive(...WHEELS[direction]));
    },
    async stop(): Promise<void> {
      begin(null);
      await link.send(drive(0, 0));
      // Commands get no answer. A frame that comes afterwards at least shows that the line was whole.
      await nextFrame(SILENCE);
    },
    stopNow(): void {
      begin(null);
      link.sendNow(drive(0, 0));
    },
    async isStalled(): Promise<boolean> {
      await checkHealth();
      return bumped || overcurrent.stalled;
    },
    leave: () => link.send(Uint8Array.of(OPCODE.start, OPCODE.off)),
  });
}
