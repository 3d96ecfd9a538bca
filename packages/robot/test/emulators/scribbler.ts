import { SerialRobot } from "./body";

/** A Scribbler with the IPRE firmware. It has no watchdog. */
export class Scribbler extends SerialRobot {
  /** Whether a Fluke dongle sits in between, with its own end as the front. */
  fluke = false;
  /** Whether each reply ends with its opcode. */
  echoMode = false;

  protected lengthOf(): number {
    return 9;
  }

  protected obey(command: number[]): void {
    const [opcode = 0, right = 0, left = 0] = command;
    const request =
      this.fluke && opcode === 109 ? [109, 200 - left, 200 - right, ...command.slice(3)] : command;
    if (opcode === 109) this.drive((request[2] ?? 0) - 100, (request[1] ?? 0) - 100);
    if (opcode === 108) this.drive(0, 0);
    if (opcode === 98) this.echoMode = right === 1;
    // A robot that is not yet rolling reads as stalled.
    const stalled = this.motion !== null && (this.age < 150 || (this.blocked && this.motion === "forward"));
    const sensors = [1, 1, 0, 65, 0, 108, 0, 109, 1, 1, Number(stalled)];
    this.send([...request, ...sensors, ...(this.echoMode ? [opcode] : [])]);
  }
}
