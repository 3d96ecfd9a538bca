import { Scene } from "../../state/scene";
import type { State } from "../../state/state";
import type { Test, Trait } from "../../world/logic";
import { type Entity, PLAYER } from "../../world/model";
import { quantityOf } from "./footprint";
import { isHolder, type Survey } from "./survey";
import { type Truth, truthOf } from "./truth";

/** Stands for every room among the places where a thing may be. */
export const ANYWHERE = "\0anywhere";

/** For each variable, the values that it may come to have: always too many, never too few. */
export class Prospects {
  protected readonly now: Scene;
  /** The rooms that the player may get to. */
  readonly rooms: Set<string>;
  /** Counts additions, so that a caller sees when there are no more. */
  protected news = 0;
  private readonly places = new Map<string, Set<string | null>>();
  /** Flags, traits and quantities that may differ from what they are now. */
  private readonly changing = new Set<string>();

  constructor(
    readonly survey: Survey,
    state: State,
  ) {
    this.now = new Scene(survey.story, state);
    this.rooms = new Set([state.room]);
  }

  /** What may directly hold a thing. One that the player may hold may be put anywhere. */
  holders(id: string): Set<string | null> {
    if (id === PLAYER) return this.rooms;
    let places = this.places.get(id);
    if (!places) {
      places = new Set([this.now.holderOf(id)]);
      this.places.set(id, places);
    }
    return places;
  }

  mayHold(id: string): boolean {
    return this.holders(id).has(PLAYER);
  }

  mayBe(id: string, trait: Trait, value: boolean): boolean {
    return this.now.standing(id)[trait] === value || this.changing.has(`${trait} ${id}`);
  }

  /** The test with the player in this room, or in any that may be reached. */
  truth(test: Test, room?: string): Truth {
    return truthOf(test, (atom) => this.answer(atom, room));
  }

  /** Every place that may be around a thing, looking outwards only through the things that `passes` accepts. */
  around(id: string, passes: (thing: Entity) => boolean = () => true): Set<string | null> {
    const places = new Set(this.holders(id));
    for (const place of places) {
      const thing = place === null || place === PLAYER ? undefined : this.survey.story.things.get(place);
      if (thing && passes(thing)) for (const outer of this.holders(thing.id)) places.add(outer);
    }
    return places;
  }

  protected place(id: string, holder: string | null): void {
    const places = this.holders(id);
    if (!places.has(holder)) this.news++;
    places.add(holder);
  }

  protected allow(id: string, trait: Trait, value: boolean): void {
    if (!this.mayBe(id, trait, value)) this.change(`${trait} ${id}`);
  }

  protected change(variable: string): void {
    if (!this.changing.has(variable)) this.news++;
    this.changing.add(variable);
  }

  /** The rooms that a thing may be in, or undefined if they can't be narrowed down. */
  protected roomsOf(id: string): string[] | undefined {
    if (id === PLAYER) return [...this.rooms];
    const places = this.around(id);
    if (places.has(PLAYER) || places.has(ANYWHERE)) return undefined;
    return [...places]
      .filter((place) => place !== null)
      .filter((place) => this.survey.story.rooms.has(place));
  }

  private answer(atom: Test, room: string | undefined): Truth {
    const holdsNow = (): boolean => this.now.holds(atom);
    switch (atom.kind) {
      case "room":
        return room === undefined ? this.rooms.has(atom.room) && undefined : room === atom.room;
      case "visited":
        return holdsNow() || (this.rooms.has(atom.room) && undefined);
      case "flag":
        return this.changing.has(`flag ${atom.name}`) ? undefined : holdsNow();
      case "is":
        if (atom.trait === "worn") return this.mayHold(atom.thing) && undefined;
        return this.mayBe(atom.thing, atom.trait, !holdsNow()) ? undefined : holdsNow();
      case "at":
      case "within":
        return this.isAt(atom.thing, atom.place, atom.kind === "at");
      case "together":
        return this.isWith(atom.thing, atom.other, room);
      case "turn":
        return this.now.turns > atom.most ? false : (holdsNow() && atom.most === Infinity) || undefined;
      case "counter":
      case "score": {
        const value = atom.kind === "counter" ? this.now.counter(atom.name) : this.now.score;
        const low = this.changing.has(`less ${quantityOf(atom)}`) ? -Infinity : value;
        const high = this.changing.has(`more ${quantityOf(atom)}`) ? Infinity : value;
        return (
          high >= atom.least && low <= atom.most && ((low >= atom.least && high <= atom.most) || undefined)
        );
      }
      default:
        return undefined;
    }
  }

  private isAt(id: string, place: string | null, isDirect: boolean): Truth {
    const holders = this.holders(id);
    if (holders.size === 1 && holders.has(place) && place !== PLAYER) return true;
    const places = isDirect ? holders : this.around(id);
    if (places.has(place)) return undefined;
    const outer = this.survey.story.things.get(place ?? "");
    if (isDirect && outer && !isHolder(outer))
      return outer.accepts.includes(id) && places.has(PLAYER) && undefined;
    // Nowhere is no place to put a thing down, and what the player holds has a room around it.
    return (
      place !== null &&
      (places.has(PLAYER) || (places.has(ANYWHERE) && this.survey.story.rooms.has(place))) &&
      undefined
    );
  }

  private isWith(id: string, other: string, room: string | undefined): Truth {
    const roomsOf = (thing: string): string[] | undefined =>
      thing === PLAYER && room !== undefined ? [room] : this.roomsOf(thing);
    const [mine, theirs] = [roomsOf(id), roomsOf(other)];
    if (mine?.length === 0 || theirs?.length === 0) return false;
    if (!mine || !theirs) return undefined;
    const holders = this.holders(id);
    if (other === PLAYER && room !== undefined && holders.size === 1 && holders.has(room)) return true;
    return mine.some((place) => theirs.includes(place)) && undefined;
  }
}
