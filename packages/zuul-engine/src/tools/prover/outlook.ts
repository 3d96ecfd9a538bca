import type { Action } from "../../rules/events";
import type { State } from "../../state/state";
import type { Change, Rule } from "../../world/logic";
import { type Entity, type Exit, PLAYER, rounded } from "../../world/model";
import { covers } from "./filters";
import { quantityOf } from "./footprint";
import { ANYWHERE, Prospects } from "./prospects";
import { destinationsOf, type Survey } from "./survey";

/**
 * All that could ever follow from a state if nothing, once gained, were lost again. What is not in the
 * outlook provably never happens; what is in it may still be out of reach.
 */
export class Outlook extends Prospects {
  mayWin = false;
  /** The greatest carrying limit. */
  limit: number;
  private readonly lights: readonly Entity[];

  /** Things and rules that are left out of the lists must be unable to affect those in them. */
  constructor(
    survey: Survey,
    state: State,
    things: readonly Entity[] = [...survey.story.things.values()],
    rules: Iterable<Rule> = survey.story.rules,
  ) {
    super(survey, state);
    this.limit = state.limit;
    this.lights = things.filter(({ light }) => light);
    const effective = [...rules].filter(({ changes }) => changes.some(({ kind }) => kind !== "say"));
    let barred: { room: string; exit: Exit }[] = [];
    const explored = new Set<string>();
    for (let news = -1; news < this.news; ) {
      news = this.news;
      barred = barred.filter(({ room, exit }) => !this.tryExit(room, exit));
      for (const room of this.rooms) {
        if (explored.has(room)) continue;
        explored.add(room);
        for (const exit of survey.story.rooms.get(room)?.exits ?? [])
          if (!this.tryExit(room, exit)) barred.push({ room, exit });
      }
      for (const thing of things) this.tryThing(thing);
      for (const rule of effective) if (this.mayFire(rule)) this.apply(rule.changes);
      this.apply(survey.story.endings);
    }
  }

  /** Whether the player may get to name it, or with `touch`, to handle it. */
  maySee({ id, door }: Entity, touch = false): boolean {
    if (id === PLAYER) return true;
    if (!this.mayBe(id, "hidden", false)) return false;
    if (door) return this.survey.roomsWith(id).some((room) => this.rooms.has(room));
    // What is in something that the player may hold needs no look further out.
    const [holder] = this.holders(id);
    const outer = this.survey.story.things.get(holder ?? "");
    if (outer && this.mayHold(outer.id) && this.mayShow(outer, touch)) return true;
    const places = this.around(id, (thing) => this.mayShow(thing, touch));
    if (places.has(PLAYER) || places.has(ANYWHERE)) return true;
    return [...places].some((place) => place !== null && this.rooms.has(place) && this.mayBeLit(place));
  }

  mayBeLit(room: string): boolean {
    const { dark } = this.survey.story.rooms.get(room) ?? {};
    if (!dark || this.truth(dark, room) !== true) return true;
    return this.lights.some(({ id, switchable }) => {
      if (!this.mayBe(id, "hidden", false) || (switchable && !this.mayBe(id, "on", true))) return false;
      const places = this.around(id, (outer) => this.mayShow(outer, false));
      return places.has(room) || places.has(PLAYER) || places.has(ANYWHERE);
    });
  }

  private mayShow({ id, kind, surface, transparent }: Entity, touch: boolean): boolean {
    if (!this.mayBe(id, "hidden", false) || (touch && kind === "character")) return false;
    return surface || (transparent && !touch) || this.mayBe(id, "open", true);
  }

  /** Whether a rule always steps in before the verb. Without a room, only rules for all rooms count. */
  private isStopped(action: Action, room?: string, before?: Rule): boolean {
    const { story } = this.survey;
    const isFree = story.verbs.get(action.verb)?.free ?? false;
    for (const rule of story.rulebook.forAction("instead", room ?? "", action, isFree)) {
      if (rule === before) return false;
      if ((!before || covers(story, rule, before)) && this.truth(rule.test, room) === true) return true;
    }
    return false;
  }

  private tryExit(room: string, { key, to, door, when }: Exit): boolean {
    if (this.rooms.has(to)) return true;
    if (door !== undefined && !(this.mayBe(door, "open", true) && this.mayBe(door, "hidden", false)))
      return false;
    if (this.truth(when, room) === false || this.isStopped({ verb: "go", exit: key }, room)) return false;
    this.place(PLAYER, to);
    return true;
  }

  private tryThing(thing: Entity): void {
    const { id: item, key, moves } = thing;
    if (
      moves !== "stay" &&
      [...this.holders(item)].some((at) => at !== null) &&
      this.truth(thing.movesWhen) !== false
    )
      for (const room of typeof moves === "string" ? [ANYWHERE] : moves) this.place(item, room);
    const isInert = thing.fixed && !(thing.openable || thing.switchable || thing.edible) && key === undefined;
    if (isInert || !this.maySee(thing, true)) return;
    const may = (verb: string, target?: string): boolean => !this.isStopped({ verb, item, target });
    if (
      !thing.fixed &&
      !this.mayHold(item) &&
      (thing.weight <= this.limit || this.around(item).has(PLAYER)) &&
      may("take")
    )
      this.place(item, PLAYER);
    if (thing.edible && may("eat")) this.place(item, null);
    if (thing.switchable)
      for (const on of [true, false]) if (may(on ? "switch-on" : "switch-off")) this.allow(item, "on", on);
    if (key !== undefined && this.mayHold(key)) {
      if (!this.mayBe(item, "locked", false) && may("unlock", key)) this.allow(item, "locked", false);
      this.allow(item, "locked", true);
    }
    if (!thing.openable) return;
    this.allow(item, "open", false);
    if (!this.mayBe(item, "open", true) && this.mayBe(item, "locked", false) && may("open"))
      this.allow(item, "open", true);
  }

  private mayFire(rule: Rule): boolean {
    const { items, targets, verbs, rooms, exits, topics, phase, test } = rule;
    const someSeen = (ids: readonly string[]): boolean =>
      ids.length === 0 || ids.some((id) => this.maySee(this.survey.thing(id)));
    if (!someSeen(items) || !someSeen(targets)) return false;
    const sample = {
      verb: verbs[0] ?? "",
      item: items[0],
      target: targets[0],
      exit: exits[0],
      topic: topics[0],
    };
    const mayFireIn = (room?: string): boolean =>
      phase === "instead"
        ? this.truth(test, room) !== false && !this.isStopped(sample, room, rule)
        : this.truth(test) !== false;
    return rooms.length === 0 ? mayFireIn() : rooms.some((room) => this.rooms.has(room) && mayFireIn(room));
  }

  private apply(changes: readonly Change[]): void {
    for (const change of changes) {
      if (change.kind === "if") {
        const truth = this.truth(change.test);
        if (truth !== false) this.apply(change.yes);
        if (truth !== true) this.apply(change.no);
      } else this.make(change);
    }
  }

  private make(change: Change): void {
    const { now } = this;
    const { rooms } = this.survey.story;
    if (change.kind === "win") this.mayWin = true;
    if (change.kind === "flag" && now.flag(change.name) !== change.value) this.change(`flag ${change.name}`);
    if (change.kind === "move" && change.to === null && change.thing !== PLAYER)
      this.place(change.thing, null);
    if (change.kind === "move" || change.kind === "scatter")
      for (const to of destinationsOf(change))
        if (change.thing !== PLAYER || rooms.has(to)) this.place(change.thing, to);
    if (change.kind === "join")
      for (const to of this.roomsOf(change.other) ?? (change.thing === PLAYER ? rooms.keys() : [ANYWHERE]))
        this.place(change.thing, to);
    if (change.kind === "set") {
      this.allow(change.thing, change.trait, change.value);
      if (change.value && change.trait === "open") this.allow(change.thing, "locked", false);
      if (change.value && change.trait === "locked") this.allow(change.thing, "open", false);
    }
    if (change.kind === "limit") {
      const limit =
        change.to === undefined ? (change.add > 0 ? Infinity : 0) : rounded(change.to + change.add);
      if (limit > this.limit) this.news++;
      this.limit = Math.max(this.limit, limit);
    }
    if (change.kind === "counter" || change.kind === "score") {
      const isReset = "to" in change && change.to !== undefined;
      if (isReset || change.add > 0) this.change(`more ${quantityOf(change)}`);
      if (isReset || change.add < 0) this.change(`less ${quantityOf(change)}`);
    }
  }
}
