import { ZuulError } from "../error";
import type { Test } from "../world/logic";
import {
  type Entity,
  type Exit,
  type Model,
  PLAYER,
  type Room,
  rounded,
  type Standing,
  type Text,
} from "../world/model";
import { exitKey, fold } from "../world/words";
import { membersOf } from "./crowd";
import { Nesting } from "./nesting";
import { arrivalsAt, type State, standingOf } from "./state";
import { entriesOf, lookUp } from "./table";
import type { ExitView, View } from "./view";

// Once a scene has walked the tree of places this many times over, an index of it is the cheaper way.
const WALKS_PER_INDEX = 8;

/** A state read in the light of its world: places, scope, light, weight and conditions. */
export class Scene implements View {
  private dark: boolean | undefined;
  private steps = 0;
  private index: { readonly nesting: Nesting; visible?: ReadonlySet<Entity> } | undefined;

  constructor(
    readonly model: Model,
    readonly state: State,
  ) {}

  get room(): string {
    return this.state.room;
  }
  get turns(): number {
    return this.state.turns;
  }
  get score(): number {
    return this.state.score;
  }
  get maxWeight(): number {
    return this.state.limit;
  }
  get here(): Room {
    return this.model.rooms.get(this.state.room) as Room;
  }

  item(id: string): Entity {
    const thing = this.model.things.get(id);
    if (!thing) throw new ZuulError("invalid-argument", `The world has no item or character "${id}".`);
    return thing;
  }

  standing(id: string): Standing {
    return standingOf(this.state, this.item(id));
  }
  isOpen(id: string): boolean {
    return this.standing(id).open;
  }
  isLocked(id: string): boolean {
    return this.standing(id).locked;
  }
  isOn(id: string): boolean {
    return this.standing(id).on;
  }
  isWorn(id: string): boolean {
    return this.standing(id).worn;
  }
  flag(name: string): boolean {
    return lookUp(this.state.flags, fold(name)) === true;
  }
  counter(name: string): number {
    return lookUp(this.state.counters, fold(name)) ?? 0;
  }
  hasVisited(room: string): boolean {
    return lookUp(this.state.visited, room) === true;
  }

  visitedRooms(): Room[] {
    return entriesOf(this.state.visited)
      .map(([id]) => this.model.rooms.get(id) as Room)
      .sort((a, b) => a.index - b.index);
  }

  holderOf(id: string): string | null {
    if (id === PLAYER) return this.state.room;
    const thing = this.model.things.get(id);
    return thing ? standingOf(this.state, thing).holder : null;
  }

  /** What a place directly holds, in the order of the world file. */
  thingsIn(id: string): Entity[] {
    const stayed =
      this.model.contents.get(id)?.filter((thing) => standingOf(this.state, thing).holder === id) ?? [];
    const arrivals = membersOf(arrivalsAt(this.state, id));
    return arrivals.length > 0 ? stayed.concat(arrivals).sort((a, b) => a.index - b.index) : stayed;
  }

  contentsOf(id: string): string[] {
    return this.thingsIn(id).map((thing) => thing.id);
  }

  weightOf(id: string): number {
    return rounded(this.exactWeightOf(id));
  }

  /** Not rounded, for sums that go on. */
  exactWeightOf(id: string): number {
    let total = 0;
    const things = [this.item(id)];
    if (this.index) return this.index.nesting.weightOf(id);
    for (const thing of things) {
      total += thing.weight;
      for (const inner of this.thingsIn(thing.id)) things.push(inner);
    }
    this.countSteps(things.length);
    return total;
  }

  isWithin(id: string, place: string): boolean {
    if (this.index) return this.index.nesting.isWithin(id, place);
    let holder = this.holderOf(id);
    let steps = 0;
    for (; holder !== null && holder !== place; steps++) holder = this.holderOf(holder);
    if (steps > 2) this.countSteps(steps);
    return holder === place;
  }

  private countSteps(steps: number): void {
    this.steps += steps;
    const { model, state } = this;
    if (this.steps > WALKS_PER_INDEX * (model.things.size + model.rooms.size))
      this.index ??= { nesting: new Nesting(model, state) };
  }

  /** The room that a thing is in, at any depth. */
  roomOf(id: string): string | null {
    let place: string | null = id;
    while (place !== null && !this.model.rooms.has(place)) place = this.holderOf(place);
    return place;
  }

  /** Whether sight and light pass between a thing and its contents. */
  showsContents(thing: Entity): boolean {
    return thing.transparent || thing.surface || standingOf(this.state, thing).open;
  }

  /** What can be seen in these places and inside what is there, outer things first. */
  seenIn(...places: string[]): Entity[] {
    const seen: Entity[] = [];
    for (const place of places) {
      for (const thing of this.thingsIn(place)) {
        if (standingOf(this.state, thing).hidden) continue;
        seen.push(thing);
        if (this.showsContents(thing)) places.push(thing.id);
      }
    }
    return seen;
  }

  isDark(): boolean {
    this.dark ??= this.holds(this.here.dark) && !this.lightSource();
    return this.dark;
  }

  shines(thing: Entity): boolean {
    return thing.light && (!thing.switchable || this.isOn(thing.id));
  }

  /** Something whose light reaches the player. */
  lightSource(): Entity | undefined {
    return this.seenIn(PLAYER, this.room).find((thing) => this.shines(thing));
  }

  /** The exits that the player can tell are there, in the order written. */
  exits(): Exit[] {
    return this.here.exits.filter((exit) => this.isApparent(exit));
  }

  exit(name: string): ExitView | undefined {
    const key = exitKey(name);
    const exit = this.here.exits.find((candidate) => candidate.key === key);
    if (!exit || !this.isApparent(exit)) return undefined;
    return { to: exit.to, door: exit.door, refusal: this.holds(exit.when) ? undefined : exit.refuse };
  }

  isApparent({ door, when, refuse }: Exit): boolean {
    return (door === undefined || !this.standing(door).hidden) && (refuse !== undefined || this.holds(when));
  }

  /** The doors of this room, lit or not. */
  doors(): Entity[] {
    const doors = new Set<Entity>();
    for (const exit of this.here.exits)
      if (exit.door !== undefined && this.isApparent(exit)) doors.add(this.item(exit.door));
    return [...doors];
  }

  /** All that the player can name now, but for themselves. */
  scope(): Entity[] {
    return this.isDark() ? this.seenIn(PLAYER) : this.seenIn(this.room, PLAYER).concat(this.doors());
  }

  isVisible(id: string): boolean {
    const thing = this.item(id);
    if (thing.door) return this.doors().includes(thing) && !this.isDark();
    if (this.index && id !== PLAYER) {
      this.index.visible ??= new Set(this.scope());
      return this.index.visible.has(thing);
    }
    const place = this.seenFrom(thing);
    return place === PLAYER || (place === this.room && !this.isDark());
  }

  /** The room, or the player, that a thing shows in if there is light. Null if it is hidden or shut away. */
  seenFrom(inner: Entity): string | null {
    for (let thing = inner; thing.id !== PLAYER; ) {
      const { holder, hidden } = standingOf(this.state, thing);
      if (hidden || holder === null) return null;
      const outer = this.model.things.get(holder);
      if (!outer) return holder;
      if (!this.showsContents(outer)) return null;
      if (thing !== inner) this.countSteps(1);
      thing = outer;
    }
    return PLAYER;
  }

  holds(test: Test): boolean {
    switch (test.kind) {
      case "all":
        return test.tests.every((part) => this.holds(part));
      case "any":
        return test.tests.some((part) => this.holds(part));
      case "not":
        return !this.holds(test.test);
      case "room":
        return this.room === test.room;
      case "visited":
        return this.hasVisited(test.room);
      case "at":
        return this.holderOf(test.thing) === test.place;
      case "within":
        return this.isWithin(test.thing, test.place);
      case "together":
        return this.roomOf(test.thing) !== null && this.roomOf(test.thing) === this.roomOf(test.other);
      case "is":
        return this.standing(test.thing)[test.trait];
      case "flag":
        return lookUp(this.state.flags, test.name) === true;
      case "dark":
        return this.isDark();
      case "counter":
        return isBetween(lookUp(this.state.counters, test.name) ?? 0, test);
      case "turn":
        return isBetween(this.turns, test);
      case "score":
        return isBetween(this.score, test);
      case "weight":
        return isBetween(this.weightOf(PLAYER), test);
    }
  }

  /** The first passage that fits. */
  passage(text: Text): string | undefined {
    return text.find(({ test }) => this.holds(test))?.say;
  }
}

function isBetween(value: number, { least, most }: { least: number; most: number }): boolean {
  return value >= least && value <= most;
}
