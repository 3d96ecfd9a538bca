import type { Posn } from "../image/tree";
import type { Path } from "./painter";

const NOISE = 1e-9;

/** Where a knot's numbers are: its own x and y, then those of the control points before and after it. */
const BEFORE = 2;
const AFTER = 4;
const STRIDE = 6;

/** Puts a coordinate on the centre of its pixel, or on Racket's grid of 256 steps, which drops noise. */
export function aligned(value: number, snap: boolean): number {
  return snap ? Math.floor(value + NOISE) + 0.5 : Math.floor(value * 256 + 0.5 + NOISE) / 256;
}

/** The points that a path goes through. One is reused for every shape, so painting makes no garbage. */
export class Knots {
  length = 0;
  private readonly values: number[] = [];

  add(x: number, y: number): void {
    this.addSmooth(x, y, 0, 0, 0, 0);
  }

  /** Adds a knot whose control points lie on the tangent (dx, dy), so many times its length before and after. */
  addSmooth(x: number, y: number, dx: number, dy: number, before: number, after: number): void {
    const { values } = this;
    const at = STRIDE * this.length++;
    values[at] = x;
    values[at + 1] = y;
    values[at + BEFORE] = x - before * dx;
    values[at + BEFORE + 1] = y - before * dy;
    values[at + AFTER] = x + after * dx;
    values[at + AFTER + 1] = y + after * dy;
  }

  /** Gives a knot control points. */
  bend(index: number, before: Posn, after: Posn): void {
    const at = STRIDE * index;
    this.values[at + BEFORE] = before.x;
    this.values[at + BEFORE + 1] = before.y;
    this.values[at + AFTER] = after.x;
    this.values[at + AFTER + 1] = after.y;
  }

  /** Where a knot's numbers start. The index wraps round. */
  private offsetOf(index: number): number {
    return STRIDE * (index < 0 ? index + this.length : index < this.length ? index : index - this.length);
  }

  at(index: number): Posn {
    const at = this.offsetOf(index);
    return { x: this.values[at] as number, y: this.values[at + 1] as number };
  }

  /** Whether the path never leaves its start. */
  isPoint(): boolean {
    for (let at = 2; at < STRIDE * this.length; at++)
      if (this.values[at] !== this.values[at % 2]) return false;
    return true;
  }

  /** Whether one point comes before another in reading order. */
  private isEarlier(one: number, other: number): boolean {
    const { values } = this;
    const gap = (values[one + 1] as number) - (values[other + 1] as number);
    return Math.abs(gap) > NOISE ? gap < 0 : (values[one] as number) < (values[other] as number) - NOISE;
  }

  private isControl(knot: number, control: number): boolean {
    const { values } = this;
    return values[knot] !== values[knot + control] || values[knot + 1] !== values[knot + control + 1];
  }

  private value(at: number, snap: boolean): number {
    return aligned(this.values[at] as number, snap);
  }

  /**
   * Traces the path, all but the straight edge that closes it. A canvas smooths a closed path a little
   * differently from each start and in each direction, so where dashes don't fix them both follow from
   * the geometry alone, and equal shapes get equal pixels.
   */
  trace(path: Path, isClosed: boolean, isDashed: boolean, snap: boolean): void {
    const { length } = this;
    let start = 0;
    let step = 1;
    if (isClosed && !isDashed) {
      for (let index = 1; index < length; index++)
        if (this.isEarlier(STRIDE * index, STRIDE * start)) start = index;
      if (this.isEarlier(this.offsetOf(start - 1), this.offsetOf(start + 1))) step = -1;
    }
    const leaving = step > 0 ? AFTER : BEFORE;
    const arriving = step > 0 ? BEFORE : AFTER;
    let from = STRIDE * start;
    path.moveTo(this.value(from, snap), this.value(from + 1, snap));
    for (let count = 1; count < (isClosed ? length + 1 : length); count++) {
      const to = this.offsetOf(start + step * count);
      if (this.isControl(from, leaving) || this.isControl(to, arriving)) {
        path.bezierCurveTo(
          this.value(from + leaving, snap),
          this.value(from + leaving + 1, snap),
          this.value(to + arriving, snap),
          this.value(to + arriving + 1, snap),
          this.value(to, snap),
          this.value(to + 1, snap),
        );
      } else if (count < length) path.lineTo(this.value(to, snap), this.value(to + 1, snap));
      from = to;
    }
  }
}
