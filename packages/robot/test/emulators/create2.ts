import { SerialRobot } from "./body";

export const MODE = { off: 0, passive: 1, safe: 2 };

/** A Create 2 behind its Open Interface. It answers no command and has no watchdog. */
export class Create2 extends SerialRobot {
  mode = MODE.off;
  /** What some 600-series robots add to the mode that they report. */
  modeOffset = 0;
  overcurrent = false;
  onCharger = false;
  private stream: ReturnType<typeof setInterval> | undefined;

  /** What a cliff or a lifted wheel does. */
  dropToPassive(): void {
    this.mode = MODE.passive;
    this.drive(0, 0);
  }

  override switchOff(): void {
    clearInterval(this.stream);
    super.switchOff();
  }

  protected lengthOf([opcode, count]: number[]): number {
    if (this.mode === MODE.off) return 1;
    if (opcode === 148) return 2 + (count ?? 0);
    return opcode === 145 ? 5 : 1;
  }

  protected obey([opcode, ...data]: number[]): void {
    if (opcode === 128) this.dropToPassive();
    if (this.mode === MODE.off) return;
    if (opcode === 131 && !this.onCharger) this.mode = MODE.safe;
    if (opcode === 145 && this.mode === MODE.safe) {
      const speeds = Buffer.from(data);
      this.drive(speeds.readInt16BE(2), speeds.readInt16BE(0));
    }
    if (opcode === 148 || opcode === 173) clearInterval(this.stream);
    if (opcode === 148) this.stream = setInterval(() => this.sendFrame(data.slice(1)), 15);
    if (opcode === 173) this.mode = MODE.off;
  }

  private sendFrame(ids: number[]): void {
    const packets: Record<number, number> = {
      7: this.blocked ? 3 : 0,
      14: this.overcurrent ? 16 : 0,
      35: this.mode + this.modeOffset,
    };
    const frame = [19, 2 * ids.length, ...ids.flatMap((id) => [id, packets[id] ?? 0])];
    this.send([...frame, -frame.reduce((sum, byte) => sum + byte) & 0xff]);
  }
}
