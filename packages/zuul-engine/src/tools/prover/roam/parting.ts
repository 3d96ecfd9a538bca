import { type State, standingOf, withStanding } from "../../../state/state";
import { PLAYER } from "../../../world/model";
import type { Relevance } from "../relevance";
import { destinationsOf } from "../survey";
import { type Guess, isLimbo, limbo } from "./haze";
import type { Zone } from "./zone";

/** Leaving a zone for good, where whatever may have been left behind is of no further use. */
export class Parting {
  /** Things that some test or rule is about, and lights. */
  private readonly needed = new Set<string>();
  /** The rooms to which a rule may take the player. */
  private readonly landings: readonly string[];
  private readonly futures = new Map<string, ReadonlySet<string>>();

  constructor(private readonly relevance: Relevance) {
    const { survey, story, atoms, active, things } = relevance;
    const named = [
      ...[...atoms].flatMap((atom) =>
        "thing" in atom
          ? [atom.thing, "other" in atom ? atom.other : "place" in atom ? atom.place : null]
          : [],
      ),
      ...[...active].flatMap(({ items, targets }) => [...items, ...targets]),
      ...[...things].filter((id) => survey.hasDarkness && survey.thing(id).light),
    ];
    for (const id of named) if (id !== null) this.needed.add(id);
    this.landings = survey.changes
      .filter((change) => "thing" in change && change.thing === PLAYER)
      .flatMap((change) => (change.kind === "join" ? [...story.rooms.keys()] : destinationsOf(change)));
  }

  /** The state as if the player had brought everything along, if that comes to the same and there is no way back. */
  from(zone: Zone, state: State, guess: Guess): State | undefined {
    if (zone.rooms.has(state.room)) return undefined;
    const { survey } = this.relevance;
    const future = this.futureOf(state.room);
    const mayBeMet = (id: string): boolean => {
      const thing = survey.thing(id);
      if (thing.door) return survey.roomsWith(id).some((room) => future.has(room));
      const home = survey.homeOf(thing);
      return home === undefined || future.has(home);
    };
    const isUseless = (id: string): boolean =>
      !this.needed.has(id) &&
      ![...this.relevance.things].some((lock) => survey.thing(lock).key === id && mayBeMet(lock));
    const isFitting = (id: string): boolean => mayBeMet(id) && (zone.locks.has(id) || !zone.areas.has(id));
    if ([...zone.rooms].some((room) => future.has(room)) || [...zone.locks, ...zone.lids].some(isFitting))
      return undefined;
    let onward = state;
    for (const id of zone.areas.keys()) {
      if (!isLimbo(standingOf(state, survey.thing(id)).holder)) continue;
      const isBrought = guess.get(id)?.every(({ room }) => room === null) === true;
      if (!isBrought && !isUseless(id)) return undefined;
      onward = withStanding(onward, survey.thing(id), { holder: limbo(state.room) });
    }
    return onward;
  }

  /** Every room that the player could be in after this one, whatever bars the way. */
  private futureOf(room: string): ReadonlySet<string> {
    const known = this.futures.get(room);
    if (known) return known;
    const future = new Set([room, ...this.landings]);
    for (const id of future)
      for (const { to } of this.relevance.story.rooms.get(id)?.exits ?? []) future.add(to);
    this.futures.set(room, future);
    return future;
  }
}
