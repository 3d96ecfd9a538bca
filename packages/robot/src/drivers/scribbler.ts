import { hasCode, RobotError } from "../error";
import { realClock } from "../run/clocks";
import { attempt, ignore, within } from "../run/waiting";
import { type ConnectedDriver, type Protocol, startDriver } from "./protocol";
import { openScribblerWire, packet, type ScribblerWire } from "./scribbler-wire";
import type { Transport } from "./transport";

const OPCODE = { readSensors: 65, setEchoMode: 98, stop: 108, setMotors: 109 } as const;
/** The right wheel, then the left: 0 is full reverse and 200 full ahead. */
const WHEELS = { forward: [200, 200], backward: [0, 0], left: [200, 0], right: [0, 200] } as const;
const STALL_BYTE = 19;
const REPLY_DEADLINE = 2;
/** Once a stop has gone unanswered, the user must hear of it soon. */
const LAST_CHANCE = 0.5;
/** Seconds for which a robot that is not yet rolling reads as stalled. */
const START_UP = 0.5;

/**
 * Connects to a Parallax Scribbler that runs the IPRE firmware, by cable or through a Fluke dongle.
 * It has not been tested on hardware.
 * @example
 * ```ts compile-only
 * await withRobot(connectScribbler(serialTransport("/dev/rfcomm0")), (robot) => run("left", robot));
 * ```
 * @throws {@link RobotError} `no-reply`, `bad-reply`, `link-lost`, or what the transport throws on opening.
 */
export async function connectScribbler(transport: Transport<Uint8Array>): Promise<ConnectedDriver> {
  const wire = await openScribblerWire(transport);
  // A raised DTR holds a cabled Scribbler 2 in reset. Many ports have no such line.
  await within(
    attempt(() => transport.lowerDtr?.()),
    1,
    ignore,
  ).catch(ignore);
  return startDriver(wire.link, scribblerProtocol(wire));
}

function scribblerProtocol({ link, exchange, awaitSilence }: ScribblerWire): Protocol {
  let queue: Promise<unknown> = Promise.resolve();
  let current: { since: number } | undefined;
  let stopping: Promise<void> | undefined;
  let stopDeadline = REPLY_DEADLINE;

  // The robot takes one request at a time.
  function inTurn<T>(job: () => Promise<T>): Promise<T> {
    const done = queue.then(job);
    queue = done.catch(ignore);
    return done;
  }

  async function sendStop(tries = 3): Promise<void> {
    try {
      await exchange(packet(OPCODE.stop), stopDeadline);
      stopDeadline = REPLY_DEADLINE;
    } catch (error) {
      if (hasCode(error, "bad-reply") && tries > 1) return sendStop(tries - 1);
      stopDeadline = LAST_CHANCE;
      throw error;
    }
  }

  // It overtakes what is still waiting, since requests for a move that is over are dropped.
  function stop(): Promise<void> {
    current = undefined;
    const sent: Promise<void> =
      stopping ??
      inTurn(sendStop).finally(() => {
        if (stopping === sent) stopping = undefined;
      });
    stopping = sent;
    return sent;
  }

  // A garbled echo may mean a garbled request, and who knows what the wheels made of that.
  async function stopIfGarbled(error: unknown): Promise<never> {
    if (hasCode(error, "bad-reply")) await stop().catch(ignore);
    throw error;
  }

  return {
    stop,
    async greet(): Promise<void> {
      await link.send(packet(OPCODE.stop));
      await awaitSilence(0.5);
      await link.send(packet(OPCODE.setEchoMode, 0));
      await link.pause(0.25);
      await stop().catch((cause) => {
        if (!hasCode(cause, "no-reply")) throw cause;
        const cure =
          "Is it on, and does it run the IPRE firmware? It may still be moving: if so, switch it off.";
        throw new RobotError("no-reply", `${cause.message} ${cure}`, { cause });
      });
    },
    async move(direction): Promise<void> {
      const move = { since: Infinity };
      current = move;
      stopping = undefined;
      await inTurn(async () => {
        if (current !== move) return;
        move.since = realClock.now();
        await exchange(packet(OPCODE.setMotors, ...WHEELS[direction]), REPLY_DEADLINE);
      }).catch(stopIfGarbled);
    },
    async isStalled(): Promise<boolean> {
      const move = current;
      if (!move) return false;
      return inTurn(async () => {
        if (current !== move) return false;
        const rolling = realClock.now() - move.since >= START_UP;
        const reply = await exchange(packet(OPCODE.readSensors), REPLY_DEADLINE);
        return rolling && reply[STALL_BYTE] === 1;
      }).catch(stopIfGarbled);
    },
    stopNow(): void {
      current = undefined;
      link.sendNow(packet(OPCODE.stop));
    },
  };
}
