import type { Action } from "../../../rules/events";
import type { State } from "../../../state/state";
import { allows, fitsVerb, isOnVerbs } from "../filters";
import { Fingerprint } from "../fingerprint";
import { Footprint } from "../footprint";
import { destinationsOf, isHolder } from "../survey";
import { type Guess, isLimbo, Leak, type Spot } from "./haze";
import { type Branch, type Rehearsal, TICK } from "./rehearsal";

/** A way from room to room that changes nothing, and that the player can always take, if need be after a wait. */
export interface Passage {
  readonly from: string;
  readonly to: string;
  readonly action: Action;
  readonly door: string | undefined;
  /** Items in limbo that can't be carried through. */
  readonly bans: readonly string[];
}

/** What standing in a room and leaving it comes to. */
export interface Footing {
  /** The player can spend turns here, handling things, and nothing else happens but perhaps a win. */
  readonly isCalm: boolean;
  /** It is dark but for lights in limbo. */
  readonly isDim: boolean;
  readonly passages: readonly Passage[];
  /** Walks, and the passing of a turn, that may do more than move the player. */
  readonly eventful: readonly Action[];
}

const isCarried = ({ room }: Spot): boolean => room === null;

/** The rooms that can be reached from one, and from which it can be reached again. */
function areaAround(room: string, passagesFrom: (room: string) => readonly Passage[]): Set<string> {
  const sources = new Map<string, string[]>([[room, []]]);
  for (const from of sources.keys()) {
    for (const { to } of passagesFrom(from)) {
      if (!sources.has(to)) sources.set(to, []);
      sources.get(to)?.push(from);
    }
  }
  const area = new Set([room]);
  for (const to of area) for (const from of sources.get(to) ?? []) area.add(from);
  return area;
}

/** The map as it is in all states that agree on whatever walking and waiting can read or write. */
export class Ground {
  private readonly footings = new Map<string, Footing>();
  private readonly areas = new Map<string, Map<string, ReadonlySet<string>>>();
  private readonly passages = new Map<ReadonlySet<string>, readonly Passage[]>();
  private readonly hasTorch: boolean;

  constructor(
    private readonly rehearsal: Rehearsal,
    private readonly state: State,
  ) {
    this.hasTorch = rehearsal.scene(state).torches().length > 0;
  }

  footing(room: string): Footing {
    const footing = this.footings.get(room) ?? this.sound(room);
    this.footings.set(room, footing);
    return footing;
  }

  /** Whether the player can both stay and see here. */
  isSafe(room: string): boolean {
    const { isCalm, isDim } = this.footing(room);
    return isCalm && (!isDim || this.hasTorch);
  }

  /** The safe rooms between which the player can go to and fro by passages of a kind. `kind` names the test. */
  area(room: string, kind = "", mayUse: (passage: Passage) => boolean = () => true): ReadonlySet<string> {
    const known = this.areas.get(kind) ?? new Map<string, ReadonlySet<string>>();
    this.areas.set(kind, known);
    let area = known.get(room);
    if (!area) {
      area = areaAround(room, (from) =>
        this.footing(from).passages.filter((way) => mayUse(way) && this.isSafe(way.to)),
      );
      for (const member of area) known.set(member, area);
    }
    return area;
  }

  passagesIn(area: ReadonlySet<string>): readonly Passage[] {
    const passages = this.passages.get(area) ?? [...area].flatMap((room) => this.footing(room).passages);
    this.passages.set(area, passages);
    return passages;
  }

  private sound(room: string): Footing {
    const { rehearsal } = this;
    const state = { ...this.state, room };
    const scene = rehearsal.scene(state);
    const { prints, moves } = rehearsal.space;
    const print = prints.apartFromRoom(state);
    const isIdle = (branch: Branch): boolean => prints.apartFromRoom(branch.state) === print;
    const isWon = (branch: Branch): boolean => branch.state.status === "won";
    const ticks = rehearsal.branches(state, TICK);
    const isCalm =
      ticks.length > 0 &&
      ticks.every((tick) => isWon(tick) || (isIdle(tick) && tick.state.room === room)) &&
      rehearsal.plain.sweeping.every((rule) => !allows(rule.rooms, room) || scene.truth(rule.test) === false);
    const isDim = scene.isDim();
    if (
      isDim &&
      scene.doors().some(({ id, key }) => scene.isLocked(id) && isLimbo(scene.holderOf(key ?? id)))
    )
      throw new Leak(`a door in "${room}" can be unlocked in the dark`);
    const passages: Passage[] = [];
    const eventful = ticks.some(isWon) ? [TICK] : [];
    for (const action of isCalm ? moves.walks(scene) : []) {
      const branches = rehearsal.branches(state, action);
      const unwon = branches.filter((branch) => !isWon(branch));
      const moving = unwon.filter((branch) => branch.state.room !== room);
      const to = moving[0]?.state.room;
      const isPure = unwon.every(isIdle) && moving.every((branch) => branch.state.room === to);
      const bans = moving.length === unwon.length ? [] : this.bansOf(state, moving);
      const isPassage = isPure && to !== undefined && bans && rehearsal.space.canType(state, action);
      if (isPassage) passages.push({ from: room, to, action, door: scene.doorOf(action), bans });
      if (unwon.length < branches.length || !(isPassage || (isPure && to === undefined)))
        eventful.push(action);
    }
    return { isCalm, isDim, passages, eventful };
  }

  /** The items to put down first, if that and a wait is all it takes, and nothing else gets them through. */
  private bansOf(state: State, moving: readonly Branch[]): string[] | undefined {
    const { rehearsal } = this;
    const itemsIn = (guess: Guess): string[] =>
      [...guess.keys()].filter((id) => rehearsal.plain.items.has(id));
    for (const { guess } of moving) {
      const bans = itemsIn(guess);
      const isBanned = (id: string): boolean =>
        rehearsal.spotsOf(id).every((spot) => isCarried(spot) !== guess.get(id)?.includes(spot)) &&
        moving.every((branch) => branch.guess.get(id)?.some(isCarried) === false);
      if (bans.every(isBanned) && rehearsal.canAwait(state, guess)) return bans;
    }
    return undefined;
  }
}

/** Finds the ground for a state. Most progress in a game leaves the map as it was. */
export function groundsOf(rehearsal: Rehearsal): (state: State) => Ground {
  const { relevance, plain, space } = rehearsal;
  const { story, survey } = relevance;
  const motion = new Footprint();
  const rules = [...relevance.live].filter(
    (rule) =>
      !isOnVerbs(rule) ||
      plain.sweeping.includes(rule) ||
      fitsVerb(story, rule, "go") ||
      (["open", "unlock", "take"].some((verb) => fitsVerb(story, rule, verb)) &&
        (rule.items.length === 0 ||
          rule.items.some((id) => survey.thing(id).door || space.things.some(({ key }) => key === id)))),
  );
  for (const { test } of rules) motion.read(test);
  for (const change of relevance.felt([...rules.flatMap(({ changes }) => changes), ...story.endings])) {
    motion.readFor(change, (id) => story.things.has(id));
    motion.write(change);
  }
  for (const { dark, exits } of story.rooms.values())
    for (const test of [dark, ...exits.map(({ when }) => when)]) motion.read(test);
  for (const { movesWhen } of rehearsal.walkers) motion.read(movesWhen);
  for (const place of survey.changes.flatMap(destinationsOf))
    if (relevance.things.has(place)) motion.keep(place);
  for (const thing of space.things) {
    if (thing.door && thing.key !== undefined) motion.keep(thing.key);
    if (
      thing.door ||
      thing.light ||
      thing.kind === "character" ||
      isHolder(thing) ||
      motion.quantities.has("weight")
    )
      motion.keep(thing.id);
    if (thing.light) motion.switches.add(thing.id);
  }
  for (const room of relevance.visited) motion.visited.add(room);
  for (const [quantity, span] of relevance.quantities)
    if (motion.quantities.has(quantity) || quantity === "turn" || quantity === "limit")
      motion.quantities.set(quantity, span);
  const prints = new Fingerprint(survey, motion);
  const grounds = new Map<string, Ground>();
  return (state) => {
    const print = prints.apartFromRoom(state);
    const ground = grounds.get(print) ?? new Ground(rehearsal, state);
    grounds.set(print, ground);
    return ground;
  };
}
