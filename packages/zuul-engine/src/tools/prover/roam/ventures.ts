import type { Action } from "../../../rules/events";
import { type State, withStanding } from "../../../state/state";
import { type Entity, PLAYER, rounded } from "../../../world/model";
import { textOf } from "../moves";
import { type Guess, type HazyScene, isLimbo, Leak, type Spot } from "./haze";
import { putVerbOf } from "./plainness";
import { type Branch, type Rehearsal, TICK } from "./rehearsal";
import type { Zone } from "./zone";

/** One command, with its objects in given places, and the ways in which it may turn out. */
export interface Venture {
  readonly action: Action;
  readonly from: State;
  /** What is so in all the branches. */
  readonly given: Guess;
  readonly branches: readonly Branch[];
}

/** All that the player can do in a zone other than arrange things and walk about in it. */
export class Ventures {
  /** The zone's state with all that is in limbo in the player's hands, to list commands by. */
  private readonly laden: State;

  constructor(
    private readonly rehearsal: Rehearsal,
    private readonly zone: Zone,
  ) {
    const { scene, areas, state } = zone;
    this.laden = [...areas.keys()].reduce(
      (at, id) => withStanding(at, scene.item(id), { holder: PLAYER }),
      state,
    );
  }

  *in(room: string): Generator<Venture> {
    const { rehearsal, zone } = this;
    const { passages, eventful, isDim } = zone.ground.footing(room);
    const scene = rehearsal.scene({ ...zone.state, room });
    const leaving = passages.filter(({ to }) => !zone.rooms.has(to)).map(({ action }) => action);
    const things = this.thingsAt(scene);
    const { moves } = rehearsal;
    const handling = moves.handling(rehearsal.space.scene({ ...this.laden, room }), things);
    const locking = things.flatMap(({ id: item, key: target }) =>
      target !== undefined && !scene.isLocked(item) && things.includes(scene.item(target))
        ? { verb: "lock", item, target }
        : [],
    );
    const ruled = moves
      .ruled(scene, things, (test) => scene.truth(test) !== false)
      .filter(({ verb, exit = "" }) => verb !== "go" || !scene.exits().some(({ key }) => key === exit));
    const others = [...handling, ...locking, ...ruled].filter((action) => !this.isArranging(action));
    const tried = new Set<string>();
    for (const action of [...eventful, ...leaving, ...others]) {
      const text = action === TICK ? "" : textOf(action);
      if (tried.has(text) || this.isRefused(scene, action)) continue;
      tried.add(text);
      yield* this.stagings(scene, action, isDim);
    }
  }

  /** Whether things may be as the guess has them. */
  isPossible(room: string, guess: Guess): boolean {
    const { areas, scene } = this.zone;
    let load = 0;
    for (const [id, spots] of guess) {
      const area = areas.get(id);
      if (!area) continue;
      if (!spots.some((spot) => area.has(spot.room ?? room))) return false;
      if (spots.every((spot) => spot.room === null)) load += scene.item(id).weight;
    }
    return this.rehearsal.relevance.survey.mayOverload || rounded(load) <= scene.maxWeight;
  }

  /** Whether the player can, from any state of the zone, get things to be as the guess has them. */
  canArrange({ from, action }: Venture, guess: Guess): boolean {
    const { zone, rehearsal } = this;
    const { scene } = zone;
    const isDim = zone.ground.footing(from.room).isDim;
    let load = 0;
    for (const [id, spots] of guess) {
      const area = zone.areas.get(id);
      if (!area) continue;
      const isNeededHere = isDim && scene.item(id).light;
      const open = spots.filter(
        ({ room, direct }) =>
          direct && area.has(room ?? from.room) && (!isNeededHere || (room ?? from.room) === from.room),
      );
      if (!open.some(({ worn }) => !worn || scene.item(id).wearable)) return false;
      if (open.every(({ room }) => room === null)) load += scene.item(id).weight;
    }
    // The engine has not weighed what is in limbo.
    const fits =
      load === 0 ||
      (rounded(zone.load + load) <= scene.maxWeight &&
        !(action.verb === "take" && rehearsal.relevance.survey.limitBinds));
    return fits && rehearsal.canAwait(from, guess);
  }

  /** All that may be in sight in a room. */
  private thingsAt(scene: HazyScene): Entity[] {
    const { rehearsal, zone } = this;
    const { room } = scene;
    const comers = rehearsal.walkers.filter(
      ({ id }) => isLimbo(scene.holderOf(id)) && rehearsal.spotsOf(id).some((spot) => spot.room === room),
    );
    const doors = scene.here.exits.flatMap(({ door }) => (door === undefined ? [] : scene.item(door)));
    const things = [...scene.seenIn(room, PLAYER, ...comers.map(({ id }) => id)), ...doors, ...comers];
    for (const [id, area] of zone.areas) if (area.has(room)) things.push(scene.item(id));
    return things.filter(({ id }) => rehearsal.relevance.things.has(id));
  }

  private isArranging({ verb, item = "", target = "" }: Action): boolean {
    const { zone, rehearsal } = this;
    if ((verb === "open" || verb === "close") && target === "") return rehearsal.plain.lids.has(item);
    if (verb === "lock" || verb === "unlock")
      return zone.locks.has(item) && zone.scene.item(item).key === target;
    if (!zone.areas.has(item)) return false;
    if (zone.stores.has(target) && verb === putVerbOf(zone.scene.item(target)))
      return rehearsal.plain.isStowable(item, zone.scene.item(target));
    if (target !== "") return false;
    return (
      verb === "take" ||
      verb === "drop" ||
      (zone.scene.item(item).wearable && (verb === "wear" || verb === "take-off"))
    );
  }

  private isRefused(scene: HazyScene, action: Action): boolean {
    if (action === TICK) return false;
    const { story } = this.rehearsal;
    for (const rule of story.rulebook.forAction(
      "instead",
      scene.room,
      action,
      story.verbs.get(action.verb)?.free ?? false,
    )) {
      const truth = scene.truth(rule.test);
      if (truth !== false && (truth || rule.refuse === undefined)) return rule.refuse !== undefined;
    }
    return false;
  }

  /** The command with its objects, and the light to see them by, in each place from which they can be used. */
  private *stagings(scene: HazyScene, action: Action, isDim: boolean): Generator<Venture> {
    const { rehearsal, zone } = this;
    const named = [action.item, action.target].filter((id) => id !== undefined);
    const objects = new Set(named.flatMap((id) => scene.rootOf(id) ?? []));
    const spotsHere = (id: string): Spot[] =>
      rehearsal.spotsOf(id).filter((spot) => spot.direct && scene.isHere(spot));
    const withEach = (placed: Map<string, Spot>, id: string): Map<string, Spot>[] =>
      spotsHere(id).map((spot) => new Map(placed).set(id, spot));
    let stagings = [new Map<string, Spot>()];
    for (const id of objects) {
      if (zone.areas.has(id) && rehearsal.plain.exact.has(id) && zone.stores.size > 0)
        throw new Leak(`a rule depends on exactly where "${id}" is`);
      stagings = stagings.flatMap((placed) => withEach(placed, id));
    }
    const torches = isDim && named.length > 0 ? scene.torches().filter(({ id }) => !objects.has(id)) : [];
    if (torches.some(({ id }) => rehearsal.plain.exact.has(id)))
      throw new Leak("a rule depends on exactly where a light is");
    const unlit = new Map(
      torches.map(({ id }) => [id, rehearsal.spotsOf(id).filter((spot) => !scene.isHere(spot))]),
    );
    const shut = action.verb === "lock" && rehearsal.plain.lids.has(action.item ?? "");
    const from = shut
      ? withStanding(scene.state, scene.item(action.item ?? ""), { open: false })
      : scene.state;
    for (const staging of stagings) {
      for (const placed of [staging, ...torches.flatMap(({ id }) => withEach(staging, id))]) {
        const known = placed === staging ? unlit : new Map();
        const given = new Map([...known, ...[...placed].map(([id, spot]) => [id, [spot]] as const)]);
        const branches = rehearsal
          .branches(from, action, placed, known)
          .filter(({ guess }) => this.isPossible(scene.room, guess));
        if (branches.some(({ state }) => state !== from)) yield { action, from, given, branches };
      }
    }
  }
}
