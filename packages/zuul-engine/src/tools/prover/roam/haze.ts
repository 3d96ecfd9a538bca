import type { Action } from "../../../rules/events";
import { Scene } from "../../../state/scene";
import type { State } from "../../../state/state";
import type { Test } from "../../../world/logic";
import { type Entity, type Exit, PLAYER } from "../../../world/model";
import type { Relevance } from "../relevance";
import { type Truth, truthOf } from "../truth";
import type { Plainness } from "./plainness";

/** Ends the attempt to prove a world by zones. The message says why, in words for its author. */
export class Leak extends Error {}

/** The holder of a thing whose place is left open. For an item it names a room of the area that it is in. */
export const limbo = (anchor = ""): string => `\0${anchor}`;
export const isLimbo = (holder: string | null): holder is string => holder?.[0] === "\0";

/** One place where such a thing may be. */
export interface Spot {
  /** Null for what the player carries. */
  readonly room: string | null;
  /** Not in or on something else. */
  readonly direct: boolean;
  readonly worn: boolean;
}

/** For each thing that has been asked about, the spots that fit the answers. */
export type Guess = ReadonlyMap<string, readonly Spot[]>;

/** What all hazy scenes of a world share. */
export interface Weather {
  readonly relevance: Relevance;
  readonly plain: Plainness;
  readonly lights: readonly Entity[];
  /** Stand-ins for the characters' `movesWhen`, by which a scene learns that it is their turn to move. */
  readonly cues: ReadonlyMap<Test, Entity>;
  spotsOf(id: string): readonly Spot[];
}

/** One command being carried out under one guess. A question that the guess leaves open splits it in two. */
export class Trial {
  readonly guess: Map<string, readonly Spot[]>;
  /** The characters who may have moved by themselves. Where they are now is a new unknown. */
  readonly stirred = new Set<string>();

  constructor(
    guess: Guess,
    readonly untried: Guess[],
  ) {
    this.guess = new Map(guess);
  }
}

type Question = readonly [thing: string, fits: (spot: Spot) => boolean];

/** A scene in which some things are in limbo. The engine reads it like any other. */
export class HazyScene extends Scene {
  constructor(
    private readonly weather: Weather,
    state: State,
    /** A scene without one is only for looking at. */
    private readonly trial?: Trial,
  ) {
    super(weather.relevance.story, state);
  }

  /** What a test comes to whatever the open places are, and with `anywhere`, wherever the player is. */
  truth(test: Test, anywhere = false): Truth {
    return truthOf(test, (atom) => {
      if (atom.kind === "dark" || (anywhere && this.followsPlayer(atom))) return undefined;
      const question = this.question(atom);
      if (typeof question === "boolean") return question;
      const spots = this.spots(question[0]);
      return spots.some(question[1]) && (spots.every(question[1]) || undefined);
    });
  }

  override holds(test: Test): boolean {
    const walker = this.weather.cues.get(test);
    if (walker) {
      if (this.truth(walker.movesWhen) !== false) this.trial?.stirred.add(walker.id);
      return false;
    }
    if (test.kind === "not" || "tests" in test) return this.truth(test) ?? super.holds(test);
    if (test.kind === "dark" && this.weather.relevance.atoms.has(test))
      return this.isDim() && !this.torches().some(({ id }) => this.decide([id, (spot) => this.isHere(spot)]));
    const question = this.question(test);
    return typeof question === "boolean" ? question : this.decide(question);
  }

  /** Outside a trial, every exit that may be there is. */
  override isApparent(exit: Exit): boolean {
    return super.isApparent(this.trial || this.truth(exit.when) === false ? exit : { ...exit, refuse: "" });
  }

  /** The door in the exit that an action names. */
  doorOf({ verb, exit }: Action): string | undefined {
    return verb === "go" ? this.here.exits.find(({ key }) => key === exit)?.door : undefined;
  }

  // The engine asks these when a rule moves a thing to the player, or to where another is.
  override isWorn(id: string): boolean {
    if (this.item(id).wearable && isLimbo(this.holderOf(id)))
      throw new Leak(`a rule hands the player "${id}", which may be worn`);
    return super.isWorn(id);
  }
  override roomOf(id: string): string | null {
    if (this.rootOf(id) !== undefined) throw new Leak(`a rule depends on exactly where "${id}" is`);
    return super.roomOf(id);
  }

  /** The lights that are in limbo. */
  torches(): Entity[] {
    return this.weather.lights.filter(({ id }) => isLimbo(this.holderOf(id)));
  }

  /** Whether it is dark here, unless a light from limbo is. */
  isDim(): boolean {
    const truth = this.truth(this.here.dark);
    if (truth === false) return false;
    const isDoubtful = ({ id }: Entity): boolean => {
      for (let at = this.holderOf(id); at !== null && this.model.things.has(at); at = this.holderOf(at))
        if ((this.weather.plain.lids.has(at) && this.isOpen(at)) || this.rootOf(at) === at) return true;
      return false;
    };
    if (truth === undefined || this.weather.lights.some(isDoubtful))
      throw new Leak(`the light in "${this.room}" depends on how things have been left`);
    return this.isDark();
  }

  isHere({ room }: Spot): boolean {
    return room === null || room === this.room;
  }

  /** The thing in limbo that is this one, or holds it. */
  rootOf(id: string): string | undefined {
    for (let at: string | null = id; at !== null && at !== PLAYER; ) {
      const holder = this.holderOf(at);
      if (isLimbo(holder) || (holder !== null && this.trial?.stirred.has(at))) return at;
      at = holder;
    }
    return undefined;
  }

  private followsPlayer(atom: Test): boolean {
    if (atom.kind === "room" || atom.kind === "together") return true;
    return "place" in atom && this.model.rooms.has(atom.place ?? "");
  }

  private unknown(id: string): string {
    return this.trial?.stirred.has(id) ? limbo(id) : id;
  }

  private spots(id: string): readonly Spot[] {
    return this.trial?.guess.get(this.unknown(id)) ?? this.weather.spotsOf(id);
  }

  private decide([id, fits]: Question): boolean {
    const spots = this.spots(id);
    const fitting = spots.filter(fits);
    if (fitting.length === 0 || fitting.length === spots.length) return fitting.length > 0;
    if (!this.trial) throw new Leak(`a rule depends on exactly where "${id}" is`);
    const { guess, untried } = this.trial;
    untried.push(
      new Map(guess).set(
        this.unknown(id),
        spots.filter((spot) => !fits(spot)),
      ),
    );
    guess.set(this.unknown(id), fitting);
    return true;
  }

  /** The answer to an atom, or what it asks of a thing in limbo. */
  private question(atom: Test): boolean | Question {
    if (!("thing" in atom)) return super.holds(atom);
    const root = this.rootOf(atom.thing);
    const otherRoot = atom.kind === "together" ? this.rootOf(atom.other) : undefined;
    const id = root ?? otherRoot;
    if (id === undefined) return super.holds(atom);
    if (!this.weather.relevance.atoms.has(atom)) return false;
    if (atom.kind === "is")
      return atom.trait === "worn" && id === atom.thing ? [id, ({ worn }) => worn] : super.holds(atom);
    if (atom.kind === "together") {
      if (root === otherRoot) return true;
      const room = this.roomOf(root === undefined ? atom.thing : atom.other);
      return [id, (spot) => (spot.room ?? this.room) === room];
    }
    const { place } = atom;
    if (atom.kind === "at")
      return id === atom.thing
        ? [id, ({ room, direct }) => direct && (room ?? PLAYER) === place]
        : super.holds(atom);
    if (place === PLAYER) return [id, ({ room }) => room === null];
    return this.model.rooms.has(atom.place)
      ? [id, ({ room }) => (room ?? this.room) === place]
      : super.holds(atom);
  }
}
