import type { State } from "../../state/state";
import { entriesOf, lookUp, type Table } from "../../state/table";
import type { Standing } from "../../world/model";
import { type Footprint, quantityOf, type Span } from "./footprint";
import type { Survey } from "./survey";

/** Gives two states the same text exactly when they agree on the variables of a footprint. */
export class Fingerprint {
  private readonly gauges: ((state: State) => number | string)[];
  private readonly tables = new WeakMap<object, string>();

  constructor(
    private readonly survey: Survey,
    private readonly footprint: Footprint,
  ) {
    this.gauges = [...footprint.quantities]
      .filter(([quantity]) => quantity !== "weight")
      .map(([quantity, span]) => this.gauge(quantity, span));
  }

  of(state: State): string {
    return `${state.room}\n${this.apartFromRoom(state)}`;
  }

  apartFromRoom(state: State): string {
    const { flags, visited, things } = this.footprint;
    const parts = [
      state.status,
      this.listed(state.things, (id, standing) => (things.has(id) ? this.standing(id, standing) : "")),
      this.listed(state.flags, (name) => (flags.has(name) ? name : "")),
      visited.size > 0 ? this.listed(state.visited, (room) => (visited.has(room) ? room : "")) : "",
      this.listed(state.draws, (stream, position) => (this.counts(stream) ? `${stream} ${position}` : "")),
    ];
    for (const gauge of this.gauges) parts.push(String(gauge(state)));
    return parts.join("\n");
  }

  private listed<Value>(table: Table<Value>, text: (key: string, value: Value) => string): string {
    let listed = this.tables.get(table);
    if (listed === undefined) {
      const texts = entriesOf(table).map(([key, value]) => text(key, value));
      listed = texts.filter(Boolean).sort().join("\t");
      this.tables.set(table, listed);
    }
    return listed;
  }

  private standing(id: string, standing: Standing): string {
    const { start, index } = this.survey.thing(id);
    const hasSwitch = this.footprint.switches.has(id);
    const traits = ({ open, locked, worn, hidden, on, step }: Standing): number =>
      +open + 2 * +locked + 4 * +worn + 8 * +hidden + 16 * +(hasSwitch && on) + 32 * step;
    if (standing.holder === start.holder && traits(standing) === traits(start)) return "";
    return `${index} ${traits(standing)}${standing.holder === null ? "" : ` ${standing.holder}`}`;
  }

  private counts(stream: string): boolean {
    return this.survey.changes.some(
      (change) =>
        change.kind === "scatter" && this.footprint.feels(change) && stream.startsWith(`${change.thing}>`),
    );
  }

  // A number that only ever moves one way has no more to say once it is past all that it is compared with.
  private gauge(quantity: string, { low, high }: Span): (state: State) => number | string {
    const steps = this.survey.changes.flatMap((change) =>
      "add" in change && quantityOf(change) === quantity && !("to" in change && change.to !== undefined)
        ? change.add
        : [],
    );
    const onlyRises = steps.every((step) => step >= 0);
    const onlyFalls = steps.every((step) => step <= 0) && quantity.match(/^(turn|limit)$/) === null;
    const name = quantity.slice("counter ".length);
    return (state) => {
      const value =
        quantity === "turn"
          ? state.turns
          : quantity === "score" || quantity === "limit"
            ? state[quantity]
            : (lookUp(state.counters, name) ?? 0);
      if (onlyRises && value > high) return "high";
      return onlyFalls && value < low ? "low" : value;
    };
  }
}
