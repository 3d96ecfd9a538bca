import { file } from "../../world/words";

// Contradictory maps could keep an axis pushing for ever longer, so its work is bounded by its size.
const STEPS_A_ROOM = 100;
const SPARE_STEPS = 2_000_000;

/** That the room `high` lies at least `gap` cells further along than the room `low`. */
export type Demand = readonly [low: number, high: number, gap: number];

/** The new positions of the rooms that must move. */
export type Shift = ReadonlyMap<number, number>;

/** The rooms' columns, or their rows: positions that keep every demand granted so far. */
export class Axis {
  private readonly higher = new Map<number, Demand[]>();
  private readonly lower = new Map<number, Demand[]>();
  private steps: number;

  constructor(private readonly positions: Map<number, number>) {
    this.steps = positions.size * STEPS_A_ROOM + SPARE_STEPS;
  }

  at(room: number): number {
    return this.positions.get(room) ?? 0;
  }

  /** The smaller of the two shifts that would meet a demand, or undefined if it contradicts earlier ones. */
  shiftFor([low, high, gap]: Demand): Shift | undefined {
    if (this.at(high) - this.at(low) >= gap) return new Map();
    const forward = this.push(high, this.at(low) + gap, 1, low);
    const backward = forward && this.push(low, this.at(high) - gap, -1, high);
    return backward && backward.size < forward.size ? backward : forward;
  }

  /** Meets a demand now and from now on, if that can be done. */
  grant(demand: Demand, shift = this.shiftFor(demand)): void {
    if (!shift) return;
    for (const [room, position] of shift) this.positions.set(room, position);
    file(this.higher, demand[0], demand);
    file(this.lower, demand[1], demand);
  }

  /** Moves a room and all that must give way to it. If that comes round to `anchor`, nothing would help. */
  private push(first: number, position: number, sign: 1 | -1, anchor: number): Shift | undefined {
    const shift = new Map([[first, position]]);
    const queue = [first];
    for (const room of queue) {
      for (const [low, high, gap] of (sign > 0 ? this.higher : this.lower).get(room) ?? []) {
        if (--this.steps < 0) return undefined;
        const other = sign > 0 ? high : low;
        const needed = (shift.get(room) ?? 0) + sign * gap;
        if (sign * (needed - (shift.get(other) ?? this.at(other))) <= 0) continue;
        if (other === anchor) return undefined;
        shift.set(other, needed);
        queue.push(other);
      }
    }
    return shift;
  }
}
