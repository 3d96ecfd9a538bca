import { Scene } from "../../state/scene";
import { startState } from "../../state/state";
import type { Story } from "../../turn/story";
import { type Change, flatChanges, NEVER } from "../../world/logic";
import { type Entity, PLAYER, rounded } from "../../world/model";
import { file } from "../../world/words";

/** Where a change may send its thing. A `join` sends it to some room. */
export function destinationsOf(change: Change): readonly string[] {
  if (change.kind === "scatter") return change.places;
  return change.kind === "move" && change.to !== null ? [change.to] : [];
}

export const isMove = (change: Change): change is Extract<Change, { kind: "move" | "join" | "scatter" }> =>
  change.kind === "move" || change.kind === "join" || change.kind === "scatter";

export const isHolder = ({ container, surface }: Entity): boolean => container || surface;

/** What can be read off a world without playing it. */
export class Survey {
  /** Every change of every rule and ending. */
  readonly changes: readonly Change[];
  /** The things that some rule moves. */
  readonly moved = new Set<string>();
  /** The things that may ever be in the player's hands. */
  readonly portable = new Set<string>();
  readonly hasDarkness: boolean;
  readonly totalWeight: number;
  /** Whether the carrying limit can ever refuse anything. */
  readonly limitBinds: boolean;
  /** Whether the player may come to carry more than the limit. */
  readonly mayOverload: boolean;
  readonly codeVerbs: readonly string[];
  private readonly fixtures = new Map<string, string | undefined>();
  private readonly doorways = new Map<string, string[]>();

  constructor(readonly story: Story) {
    const things = [...story.things.values()];
    this.changes = flatChanges([...story.rules.flatMap(({ changes }) => changes), ...story.endings]);
    for (const { id, fixed, start } of things) if (!fixed || start.holder === PLAYER) this.portable.add(id);
    let leastLimit = story.maxWeight;
    for (const change of this.changes) {
      if (change.kind === "limit")
        leastLimit = change.add < 0 ? 0 : Math.min(leastLimit, change.to ?? Infinity);
      if (!isMove(change)) continue;
      this.moved.add(change.thing);
      if (destinationsOf(change).includes(PLAYER)) this.portable.add(change.thing);
    }
    for (const { id, exits } of story.rooms.values())
      for (const { door } of exits) if (door !== undefined) file(this.doorways, door, id);
    const outermost = things.filter(({ start }) => !story.things.has(start.holder ?? ""));
    const queue = outermost.map((thing): [Entity, string | undefined] => [thing, thing.start.holder ?? ""]);
    for (const [{ id, moves }, room] of queue) {
      if (id === PLAYER || this.portable.has(id) || this.moved.has(id)) continue;
      const home = moves === "stay" ? room : undefined;
      this.fixtures.set(id, home);
      for (const inner of story.contents.get(id) ?? []) queue.push([inner, home]);
    }
    this.hasDarkness = [...story.rooms.values()].some(({ dark }) => dark !== NEVER);
    this.totalWeight = rounded(things.reduce((sum, { weight }) => sum + weight, 0));
    this.limitBinds = this.totalWeight > leastLimit;
    const overloads = (change: Change): boolean =>
      change.kind === "limit"
        ? change.to !== undefined || change.add < 0
        : destinationsOf(change).some((to) => story.things.has(to));
    this.mayOverload =
      this.changes.some(overloads) ||
      new Scene(story, startState(story, 0)).weightOf(PLAYER) > story.maxWeight;
    this.codeVerbs = [...story.verbs].filter(([, { origin }]) => origin === "code").map(([name]) => name);
  }

  thing(id: string): Entity {
    return this.story.things.get(id) as Entity;
  }

  /** The rooms that have an exit through this door. */
  roomsWith(door: string): readonly string[] {
    return this.doorways.get(door) ?? [];
  }

  /** The things around this one at the start, from the inside out. */
  startsIn({ start }: Entity): Entity[] {
    const around: Entity[] = [];
    for (
      let at = this.story.things.get(start.holder ?? "");
      at;
      at = this.story.things.get(at.start.holder ?? "")
    )
      around.push(at);
    return around;
  }

  /** Whether neither the player nor a rule can ever shift it. */
  staysPut({ id }: Entity): boolean {
    return this.fixtures.has(id);
  }

  /** The room of a thing that stays put, unless a character may walk off with it. */
  homeOf({ id }: Entity): string | undefined {
    return this.fixtures.get(id);
  }
}
