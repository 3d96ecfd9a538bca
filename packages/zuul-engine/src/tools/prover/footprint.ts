import { atomsOf, type Change, type Test } from "../../world/logic";
import { PLAYER } from "../../world/model";
import { destinationsOf, isMove } from "./survey";

/** The least and the greatest number that a quantity is compared with. */
export interface Span {
  low: number;
  high: number;
}

/** The name under which a footprint files the number that a test or a change is about. */
export function quantityOf(part: Test | Change): string {
  return part.kind === "counter" ? `counter ${part.name}` : part.kind;
}

/** A set of the variables that make up a state. The player's room is in every one. */
export class Footprint {
  /** Things whose place counts, and whether they are open, locked, worn and hidden. */
  readonly things = new Set<string>();
  /** Things of which it also counts whether they are on. */
  readonly switches = new Set<string>();
  readonly flags = new Set<string>();
  readonly visited = new Set<string>();
  /** "turn", "score", "weight", "limit" and each counter. */
  readonly quantities = new Map<string, Span>();
  /** The questions that were read in. */
  readonly atoms = new Set<Test>();

  get size(): number {
    return this.things.size + this.switches.size + this.atoms.size;
  }

  /** Adds what a test looks at. */
  read(test: Test): void {
    for (const atom of atomsOf(test)) {
      this.atoms.add(atom);
      if (atom.kind === "flag") this.flags.add(atom.name);
      if (atom.kind === "visited") this.visited.add(atom.room);
      if (atom.kind === "together") this.keep(atom.other);
      if (atom.kind === "is" && atom.trait === "on") this.switches.add(atom.thing);
      if ("thing" in atom) this.keep(atom.thing);
      if ("least" in atom) this.compare(quantityOf(atom), atom.least, atom.most);
    }
  }

  keep(id: string): void {
    if (id !== PLAYER) this.things.add(id);
  }

  compare(quantity: string, ...bounds: number[]): void {
    const span = this.quantities.get(quantity) ?? { low: Infinity, high: -Infinity };
    for (const bound of bounds.filter(Number.isFinite)) {
      span.low = Math.min(span.low, bound);
      span.high = Math.max(span.high, bound);
    }
    this.quantities.set(quantity, span);
  }

  /** Whether a change can alter one of these variables, or end the game. */
  feels(change: Change): boolean {
    switch (change.kind) {
      case "if":
        return [...change.yes, ...change.no].some((inner) => this.feels(inner));
      case "say":
        return false;
      case "win":
      case "lose":
        return true;
      case "flag":
        return this.flags.has(change.name);
      case "counter":
      case "score":
      case "limit":
        return this.quantities.has(quantityOf(change));
      case "set":
        return (change.trait === "on" ? this.switches : this.things).has(change.thing);
      default:
        return change.thing === PLAYER || this.things.has(change.thing);
    }
  }

  /** The changes that it feels, with those inside their branches. */
  felt(changes: readonly Change[]): Change[] {
    return changes
      .filter((change) => this.feels(change))
      .flatMap((change) =>
        change.kind === "if" ? [change, ...this.felt([...change.yes, ...change.no])] : change,
      );
  }

  /** Adds what decides the outcome of one change. */
  readFor(change: Change, isThing: (id: string) => boolean): void {
    if (change.kind === "if") this.read(change.test);
    if (change.kind === "join") this.keep(change.other);
    if (isMove(change)) for (const place of destinationsOf(change).filter(isThing)) this.keep(place);
  }

  /** Adds what one change writes. */
  write(change: Change): void {
    if (change.kind === "flag") this.flags.add(change.name);
    if (change.kind === "set" && change.trait === "on") this.switches.add(change.thing);
    if ("thing" in change) this.keep(change.thing);
    if ("add" in change) this.compare(quantityOf(change));
  }
}
