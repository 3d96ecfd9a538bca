// The emulators follow each robot's published protocol, and share no code with the drivers.
export type Motion = "forward" | "backward" | "left" | "right" | null;

/** The wheels of an emulated robot, and the wall that it may be up against. */
export class Body {
  motion: Motion = null;
  /** Whether there is a wall right in front. Backing away leaves it after 100 ms. */
  blocked = false;
  /** Each change of motion, at milliseconds of `performance.now()`. */
  readonly changes: { motion: Motion; at: number }[] = [];
  onChange: (motion: Motion) => void = () => {};

  /** Takes the wheels' speeds, in any unit. */
  drive(left: number, right: number): void {
    const straight = left > 0 ? "forward" : "backward";
    const turn = right > left ? "left" : "right";
    const motion = left === 0 && right === 0 ? null : left === right ? straight : turn;
    if (motion === this.motion) return;
    this.motion = motion;
    this.changes.push({ motion, at: performance.now() });
    if (motion === "backward" && this.blocked) setTimeout(() => this.free(), 100);
    this.onChange(motion);
  }

  free(): void {
    this.blocked = false;
  }

  /** Milliseconds since the motion last changed. */
  get age(): number {
    return performance.now() - (this.changes.at(-1)?.at ?? 0);
  }

  get motions(): Motion[] {
    return this.changes.map(({ motion }) => motion);
  }
}

/** An emulated robot on a serial line. */
export abstract class SerialRobot extends Body {
  /** Every whole command that it has received. */
  readonly received: number[][] = [];
  /** Puts bytes on the line. */
  write: (bytes: number[]) => void = () => {};
  /** Stands between the robot and the line, to split, delay, spoil or drop what it sends. */
  line: (bytes: number[], write: (bytes: number[]) => void) => void = (bytes, write) => write(bytes);
  private pending: number[] = [];

  receive(bytes: Iterable<number>): void {
    for (const byte of bytes) {
      if (this.pending.push(byte) < this.lengthOf(this.pending)) continue;
      const command = this.pending.splice(0);
      this.received.push(command);
      this.obey(command);
    }
  }

  switchOff(): void {
    this.write = () => {};
  }

  protected send(bytes: number[]): void {
    this.line(bytes, (part) => this.write(part));
  }

  protected abstract lengthOf(start: number[]): number;
  protected abstract obey(command: number[]): void;
}
