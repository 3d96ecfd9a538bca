import { type State, withStanding } from "../../../state/state";
import { type Entity, PLAYER, rounded, type Standing } from "../../../world/model";
import { allows } from "../filters";
import { isHolder } from "../survey";
import type { Ground, Passage } from "./ground";
import { type HazyScene, isLimbo, Leak, limbo } from "./haze";
import type { Rehearsal } from "./rehearsal";

const MAX_NESTING = 100;

/**
 * Very many states as one: the player is anywhere among some rooms, and the things that the player can
 * fetch, open and lock at will are any way that the player may have left them.
 */
export class Zone {
  scene: HazyScene;
  ground!: Ground;
  rooms!: ReadonlySet<string>;
  /** The rooms in which the state that it was made from would have given the same zone. */
  entrance: ReadonlySet<string>;
  /** For each item in limbo, the rooms where it may be and to which it can be brought. */
  readonly areas = new Map<string, ReadonlySet<string>>();
  /** Holders in which such items may have been left. */
  readonly stores = new Set<string>();
  /** Containers that may have been closed. */
  readonly lids = new Set<string>();
  /** Things that may have been locked, with the key still to be had. */
  readonly locks = new Set<string>();

  constructor(
    private readonly rehearsal: Rehearsal,
    groundOf: (state: State) => Ground,
    state: State,
  ) {
    this.scene = rehearsal.scene(state);
    this.blur();
    this.entrance = groundOf(this.state).area(state.room);
    for (let before: State | undefined; before !== this.state; ) {
      before = this.state;
      this.ground = groundOf(this.state);
      this.rooms = this.ground.area(state.room);
      if (!this.ground.isSafe(state.room)) break;
      for (const set of [this.stores, this.lids, this.locks]) set.clear();
      this.gather();
    }
    this.verify();
    if ([...this.areas.values()].some((area) => area !== this.rooms)) this.entrance = new Set([state.room]);
  }

  get state(): State {
    return this.scene.state;
  }

  /** The weight that the player carries, apart from what is in limbo. */
  get load(): number {
    return this.scene.weightOf(PLAYER);
  }

  /** Whether a move can be undone however the doors have been locked, this door apart. */
  canReturn(from: string, to: string, door: string | undefined): boolean {
    const { locks, ground } = this;
    const isOpen = (way: Passage): boolean => way.door === undefined || !locks.has(way.door);
    const kind = `locks ${[...locks].join("\n")}`;
    const [home, away] = [ground.area(from, kind, isOpen), ground.area(to, kind, isOpen)];
    const leadsHome = (room: string): boolean =>
      away.has(room) && ground.footing(room).passages.some((way) => way.door === door && home.has(way.to));
    return (
      home === away || (door !== undefined && this.rehearsal.relevance.survey.roomsWith(door).some(leadsHome))
    );
  }

  private set({ id }: Entity, change: Partial<Standing>): void {
    this.scene = this.rehearsal.scene(withStanding(this.state, this.scene.item(id), change));
  }

  // Neither where a character has got to, nor whether an unlocked door is shut, is ever worth knowing.
  private blur(): void {
    const { plain, walkers } = this.rehearsal;
    for (const walker of walkers) {
      const holder = this.scene.holderOf(walker.id);
      if (holder !== null && !isLimbo(holder) && this.scene.truth(walker.movesWhen, true) !== false)
        this.set(walker, { holder: limbo() });
    }
    for (const id of plain.lids) {
      const { open, locked } = this.scene.standing(id);
      if (!open && !locked && !this.scene.item(id).container) this.set(this.scene.item(id), { open: true });
    }
  }

  /** Puts in limbo whatever the player can get at, and opens whatever the player can open. */
  private gather(): void {
    const { survey } = this.rehearsal.relevance;
    for (const thing of this.rehearsal.space.things) {
      const { holder, hidden } = this.scene.standing(thing.id);
      if (hidden || thing.kind !== "item") continue;
      const seesDoor = (room: string): boolean =>
        this.rooms.has(room) && this.ground.footing(room).passages.some(({ door }) => door === thing.id);
      if (thing.door) {
        if (
          this.hasKeyTo(thing) &&
          survey.roomsWith(thing.id).some((room) => seesDoor(room) || this.showsDoor(room, thing))
        )
          this.unlock(thing);
      } else if (isLimbo(holder)) this.reach(thing, undefined, false);
      else if (holder === PLAYER || (holder !== null && this.rooms.has(holder)))
        this.reach(thing, holder === PLAYER ? this.state.room : holder, true);
    }
  }

  private showsDoor(room: string, { id }: Entity): boolean {
    if (!this.rooms.has(room)) return false;
    const scene = this.rehearsal.scene({ ...this.state, room });
    return scene.here.exits.some(
      ({ door, when, refuse }) => door === id && (refuse !== undefined || scene.truth(when) === true),
    );
  }

  private hasKeyTo({ id, key }: Entity): boolean {
    return this.rehearsal.plain.locks.has(id) && isLimbo(this.scene.holderOf(key ?? id));
  }

  private unlock(thing: Entity): void {
    this.locks.add(thing.id);
    if (this.scene.isLocked(thing.id)) this.set(thing, { locked: false, open: true });
  }

  /** Deals with a thing within reach. `isLoose` says that it may leave its holder without anything the wiser. */
  private reach(thing: Entity, room: string | undefined, isLoose: boolean, depth = 0): void {
    if (depth > MAX_NESTING) throw new Leak(`"${thing.id}" is inside more than ${MAX_NESTING} things`);
    const { plain, relevance } = this.rehearsal;
    const { id } = thing;
    if (this.hasKeyTo(thing)) this.unlock(thing);
    if (thing.container && plain.lids.has(id) && !this.scene.isLocked(id)) {
      this.lids.add(id);
      if (!this.scene.isOpen(id)) this.set(thing, { open: true });
    }
    const isStore = isHolder(thing) && this.isOpenForGood(thing);
    const isFixture = isLoose && !thing.edible && relevance.survey.staysPut(thing);
    if (isStore && (room === undefined || isFixture)) this.stores.add(id);
    if (room === undefined) return;
    for (const inner of thing.surface || this.scene.isOpen(id) ? this.contentsOf(thing) : [])
      if (!this.scene.standing(inner.id).hidden)
        this.reach(inner, room, this.stores.has(id) && !plain.asksAbout(inner.id, id), depth + 1);
    const all = [thing];
    for (const outer of all) all.push(...this.contentsOf(outer));
    const isNestedPlainly = (inner: Entity): boolean => {
      const outer = this.scene.item(this.scene.holderOf(inner.id) ?? "");
      return isHolder(outer) && this.isOpenForGood(outer) && !plain.asksAbout(inner.id, outer.id);
    };
    if (!isLoose || !all.every((one) => plain.items.has(one.id)) || !all.slice(1).every(isNestedPlainly))
      return;
    const { scene } = this;
    for (const one of all) this.set(one, { holder: limbo(room), worn: false });
    if (!all.every((one) => this.isFree(one))) this.scene = scene;
  }

  private contentsOf({ id }: Entity): Entity[] {
    return this.scene.thingsIn(id).filter((inner) => this.rehearsal.relevance.things.has(inner.id));
  }

  private isOpenForGood({ id, surface, openable }: Entity): boolean {
    return surface || (this.scene.isOpen(id) && (!openable || this.rehearsal.plain.lids.has(id)));
  }

  /** Whether an item in limbo can be picked up and put down anywhere in the zone, with nothing else happening. */
  private isFree({ id, weight }: Entity): boolean {
    const { scene, rooms } = this;
    const guards = this.rehearsal.plain.guards.get(id) ?? [];
    return (
      !scene.standing(id).hidden &&
      rounded(this.load + weight) <= scene.maxWeight &&
      guards.every(
        (rule) =>
          scene.truth(rule.test, true) === false || ![...rooms].some((room) => allows(rule.rooms, room)),
      )
    );
  }

  private verify(): void {
    const { ground, rooms, rehearsal } = this;
    const { room } = this.state;
    if (!ground.isSafe(room))
      throw new Leak(
        ground.footing(room).isCalm
          ? `things can be lost in the dark in "${room}"`
          : `time or a rule does not let the player linger in "${room}"`,
      );
    const passages = ground.passagesIn(rooms);
    const banned = new Set(passages.flatMap(({ bans }) => bans));
    for (const thing of rehearsal.space.things) {
      const { id } = thing;
      const holder = this.scene.holderOf(id);
      if (thing.kind !== "item" || !isLimbo(holder)) continue;
      const anchor = holder.slice(limbo().length);
      if (!rooms.has(anchor)) throw new Leak(`things can be left behind on the way to "${room}"`);
      if (!this.isFree(thing) || this.contentsOf(thing).length > 0)
        throw new Leak(`"${id}" can't always be picked up again`);
      const opensWays =
        rehearsal.lights.includes(thing) || [...this.locks].some((lock) => this.scene.item(lock).key === id);
      if (banned.has(id) && opensWays) throw new Leak(`"${id}" can't be carried everywhere`);
      const area = banned.has(id)
        ? ground.area(anchor, `with ${id}`, ({ bans }) => !bans.includes(id))
        : rooms;
      this.areas.set(id, area);
      const first = limbo(firstOf(area));
      if (holder !== first) this.set(thing, { holder: first });
    }
    const dim = [...rooms].find((one) => ground.footing(one).isDim);
    const isInTheDark = (id: string): boolean =>
      this.scene.rootOf(id) !== undefined ||
      ground.footing(this.scene.roomOf(id) ?? room).isDim ||
      this.scene.isWithin(id, PLAYER);
    if (dim !== undefined && (this.locks.size > 0 || [...this.lids].some(isInTheDark)))
      throw new Leak(`the light for "${dim}" can be shut away`);
    const oneWay =
      this.locks.size > 0 &&
      passages.find(({ from, to, door }) => rooms.has(to) && !this.canReturn(from, to, door));
    if (oneWay) throw new Leak(`a locked door can bar the way back from "${oneWay.to}"`);
  }
}

const firsts = new WeakMap<ReadonlySet<string>, string>();

/** The room that stands for an area. */
function firstOf(area: ReadonlySet<string>): string {
  const first = firsts.get(area) ?? ([...area].sort()[0] as string);
  firsts.set(area, first);
  return first;
}
