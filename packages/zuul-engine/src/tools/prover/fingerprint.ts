import { type State, standingOf } from "../../state/state";
import { EMPTY, entriesOf, lookUp, type Table } from "../../state/table";
import type { Entity, Standing } from "../../world/model";
import { type Footprint, quantityOf, type Span } from "./footprint";
import type { Survey } from "./survey";

const traitsOf = ({ open, locked, worn, hidden, on, step }: Standing, hasSwitch: boolean): number =>
  +open + 2 * +locked + 4 * +worn + 8 * +hidden + 16 * +(hasSwitch && on) + 32 * step;

function bitsOf(table: Table<true>, keys: ReadonlySet<string>): string {
  let bits = "";
  let at = 0;
  for (const key of keys) {
    if (lookUp(table, key)) bits += `${at} `;
    at++;
  }
  return bits;
}

type Reading = (state: State) => string;

// Most moves leave most tables as they were, so the last text is kept.
function reading(name: "things" | "flags" | "visited" | "draws", textOf: Reading): Reading {
  let table: Table<unknown> = EMPTY;
  let text = "";
  return (state) => {
    if (state[name] !== table) text = textOf(state);
    table = state[name];
    return text;
  };
}

/** Gives two states the same text exactly when they agree on the variables of a footprint. */
export class Fingerprint {
  private readonly gauges: ((state: State) => number | string)[];
  private readonly things: Reading;
  private readonly flags: Reading;
  private readonly visited: Reading;
  private readonly draws: Reading;

  constructor(
    private readonly survey: Survey,
    private readonly footprint: Footprint,
  ) {
    const things = [...footprint.things].map((id) => survey.thing(id));
    this.things = reading("things", (state) => {
      let text = "";
      for (const thing of things) text += this.standing(thing, standingOf(state, thing));
      return text;
    });
    this.flags = reading("flags", ({ flags }) => bitsOf(flags, footprint.flags));
    this.visited = reading("visited", ({ visited }) => bitsOf(visited, footprint.visited));
    this.draws = reading("draws", ({ draws }) =>
      String(
        entriesOf(draws)
          .filter(([stream]) => this.counts(stream))
          .sort(),
      ),
    );
    this.gauges = [...footprint.quantities]
      .filter(([quantity]) => quantity !== "weight")
      .map(([quantity, span]) => this.gauge(quantity, span));
  }

  of(state: State): string {
    return `${state.room}\n${this.apartFromRoom(state)}`;
  }

  apartFromRoom(state: State): string {
    let print = `${state.status}\n${this.things(state)}\n${this.flags(state)}\n${this.visited(state)}\n${this.draws(state)}`;
    for (const gauge of this.gauges) print += `\n${gauge(state)}`;
    return print;
  }

  private standing({ id, start, index }: Entity, standing: Standing): string {
    if (standing === start) return "";
    const hasSwitch = this.footprint.switches.has(id);
    const traits = traitsOf(standing, hasSwitch);
    if (standing.holder === start.holder && traits === traitsOf(start, hasSwitch)) return "";
    return `${index} ${traits}${standing.holder === null ? "" : ` ${standing.holder}`}\t`;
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
