import { type Entity, type Model, type Standing, TRAITS } from "../world/model";
import { EMPTY, lookUp, store, type Table } from "./table";

/** Whether a game goes on, and if not, how it ended. */
export type Status = "playing" | "won" | "lost" | "quit";

/** All that rules can read. The tables hold only what differs from the start. */
export interface State {
  readonly seed: number | string;
  readonly status: Status;
  readonly room: string;
  readonly turns: number;
  readonly score: number;
  readonly limit: number;
  readonly things: Table<Standing>;
  /** For each holder, the things in it that started elsewhere. It follows from `things`. */
  readonly arrivals: Table<readonly Entity[]>;
  readonly visited: Table<true>;
  readonly flags: Table<true>;
  readonly counters: Table<number>;
  /** How far each stream of chance that rules draw from has got. */
  readonly draws: Table<number>;
}

export function startState(model: Model, seed: number | string): State {
  return {
    seed,
    status: "playing",
    room: model.start,
    turns: 0,
    score: 0,
    limit: model.maxWeight,
    things: EMPTY,
    arrivals: EMPTY,
    visited: store(EMPTY, model.start, true),
    flags: EMPTY,
    counters: EMPTY,
    draws: EMPTY,
  };
}

export function standingOf(state: State, thing: Entity): Standing {
  return lookUp(state.things, thing.id) ?? thing.start;
}

/** The state with a thing's standing changed. Nothing is checked. */
export function withStanding(state: State, thing: Entity, change: Partial<Standing>): State {
  const { start } = thing;
  const before = standingOf(state, thing);
  const after = { ...before, ...change };
  let { arrivals } = state;
  if (before.holder !== after.holder) {
    if (before.holder !== null && before.holder !== start.holder) {
      const rest = lookUp(arrivals, before.holder)?.filter((other) => other !== thing);
      arrivals = store(arrivals, before.holder, rest?.length ? rest.slice() : undefined);
    }
    if (after.holder !== null && after.holder !== start.holder) {
      arrivals = store(arrivals, after.holder, (lookUp(arrivals, after.holder) ?? []).concat(thing));
    }
  }
  const asAtStart =
    after.holder === start.holder &&
    after.step === start.step &&
    TRAITS.every((trait) => after[trait] === start[trait]);
  return { ...state, things: store(state.things, thing.id, asAtStart ? undefined : after), arrivals };
}
