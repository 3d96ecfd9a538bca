import type { Action } from "../../rules/events";
import type { State } from "../../state/state";
import { PLAYER } from "../../world/model";
import { Exhaustion } from "./exhaust";
import type { Outlook } from "./outlook";
import { type Space, stepsOf, type Trail } from "./space";
import { heldOn, pickUp, walksFrom } from "./walk";

const MAX_DAWDLING = 100_000;
const TRIES_NEAR_THE_END = 5000;
const LATE_STAGES = 3;
const MAX_OMISSIONS = 6;
const HARMLESS = /^(take|drop|put-in|put-on|wear|take-off|open|close|unlock|switch-on|switch-off)$/;

/** Looks for a dead end as a careless player would. Each one that it returns is proven to be one. */
export class Mischief {
  /** A further way to tell that there is no win from a state. */
  isDoomed: (state: State) => boolean = () => false;
  private readonly judged = new Set<string>();

  constructor(private readonly space: Space) {}

  /** Tries blunders at each stage of the walkthrough, first with what the player has and then with other loads. */
  *hunt(walkthrough: Trail): Generator<void, Trail | undefined> {
    const steps = stepsOf(walkthrough).slice(0, -1);
    const stages = steps.filter(
      ({ state, action, before }) =>
        !before ||
        (action?.verb === "go"
          ? state.turns > before.state.turns + 1
          : action?.verb !== this.space.relevance.idle),
    );
    const late = this.dawdle(steps[0] as Trail);
    if (late) return late;
    for (const depth of [0, 1, 2]) {
      for (const stage of depth === 0 ? [...this.lampsLockedAway(stages), ...stages] : stages) {
        const found = yield* this.from(stage, depth);
        if (found) return found;
      }
    }
    return undefined;
  }

  private *from(stage: Trail, depth: number): Generator<void, Trail | undefined> {
    const { space } = this;
    const before = space.outlook(stage.state);
    const harmed: Trail[] = [];
    for (const load of this.loads(stage, depth > 0)) {
      for (const blunder of this.blunders(load)) {
        yield;
        if (blunder?.state.status !== "playing") continue;
        const print = `${depth} ${space.prints.of(blunder.state)}`;
        if (this.judged.has(print)) continue;
        this.judged.add(print);
        const outlook = space.outlook(blunder.state);
        if (!outlook.mayWin || this.isDoomed(blunder.state)) return blunder;
        if (depth === 0 || !this.isHarmed(before, outlook)) {
          if (depth > 1 && blunder.action?.verb === "lock") harmed.push(blunder);
          continue;
        }
        // A lost lamp is what makes the next blunder fatal, so it is followed up at once.
        if (!space.relevance.survey.thing(blunder.action?.item ?? PLAYER).light) harmed.push(blunder);
        else {
          const found = yield* this.from(blunder, 1);
          if (found) return found;
        }
      }
    }
    for (const blunder of depth > 1 ? harmed : []) {
      const found = yield* this.from(blunder, 1);
      if (found) return found;
    }
    return undefined;
  }

  /** Late stages, with the lamps put down and the nearest door locked on them. */
  private lampsLockedAway(stages: readonly Trail[]): Trail[] {
    const { space } = this;
    const { survey } = space.relevance;
    return (survey.hasDarkness ? stages.slice(-LATE_STAGES) : []).flatMap((stage) => {
      const lamps = heldOn(space, stage).filter((id) => survey.thing(id).light);
      for (const spot of walksFrom(space, this.without(stage, lamps))) {
        const exit = spot.before && space.scene(spot.before.state).exit(spot.action?.exit ?? "");
        const item = spot.action?.verb === "go" ? exit?.door : undefined;
        const target = item && survey.thing(item).key;
        const locked = target && space.step(spot, { verb: "lock", item, target });
        if (locked) return locked;
      }
      return [];
    });
  }

  private without(stage: Trail, items: readonly string[]): Trail {
    return items.reduce((trail, item) => this.space.step(trail, { verb: "drop", item }) ?? trail, stage);
  }

  private isHarmed(before: Outlook, after: Outlook): boolean {
    return [...this.space.relevance.things].some((id) => before.mayHold(id) && !after.mayHold(id));
  }

  /** The stage as it is, with empty hands, with one thing fewer, and with each single thing that can be fetched, lamps first. */
  private *loads(stage: Trail, fetches: boolean): Generator<Trail> {
    const { space } = this;
    yield stage;
    const bare = this.without(stage, heldOn(space, stage));
    if (bare !== stage) yield bare;
    if (!fetches) return;
    for (const item of heldOn(space, stage).reverse().slice(0, MAX_OMISSIONS))
      yield this.without(stage, [item]);
    const fetched = new Map<string, Trail>();
    for (const spot of walksFrom(space, bare)) {
      for (const { id, fixed } of spot.state.status === "playing"
        ? space.moves.inScope(space.scene(spot.state))
        : []) {
        const taken = fixed || fetched.has(id) ? undefined : pickUp(space, spot, id, () => 0);
        if (taken) fetched.set(id, taken);
      }
    }
    const isLight = (id: string): number => Number(space.relevance.survey.thing(id).light);
    for (const [item, trail] of [...fetched].sort(([a], [b]) => isLight(b) - isLight(a)))
      yield (isLight(item) && space.step(trail, { verb: "switch-off", item })) || trail;
  }

  /** What may not be undone: one-way moves, things let go of in the dark, and all that is not mere handling. */
  private *blunders(load: Trail): Generator<Trail | undefined> {
    const { space } = this;
    const done = new Set<string>();
    for (const spot of walksFrom(space, load)) {
      yield spot.before && spot !== load && this.isOneWay(spot.before.state, spot.state) ? spot : undefined;
      if (spot.state.status !== "playing") continue;
      const scene = space.scene(spot.state);
      const things = space.moves.inScope(scene);
      const isGloomy = scene.holds(scene.here.dark);
      const risky = ({ verb, target = "" }: Action): boolean =>
        isGloomy || !HARMLESS.test(verb) || space.relevance.survey.moved.has(target);
      const ruled = space.moves.ruled(scene, things, (test) => scene.holds(test));
      for (const action of [...ruled, ...space.moves.handling(scene, things).filter(risky)]) {
        const deed = `${action.verb} ${action.item} ${action.target} ${action.topic} ${action.verb === "eat" || scene.room}`;
        const next = done.has(deed) ? undefined : space.step(spot, action);
        if (next) done.add(deed);
        yield next;
      }
    }
  }

  private isOneWay(from: State, to: State): boolean {
    if (to.status !== "playing" || from.room === to.room) return false;
    const { space } = this;
    const back = space
      .scene(to)
      .exits()
      .filter((exit) => exit.to === from.room);
    return !back.some(({ key }) => space.after(to, { verb: "go", exit: key }).room === from.room);
  }

  /** Waits until the game is all but lost. */
  private dawdle(start: Trail): Trail | undefined {
    const { space } = this;
    const { idle = "wait", hasClock } = space.relevance;
    if (!hasClock) return undefined;
    const seen = new Set<string>();
    let last = start;
    while (seen.size < MAX_DAWDLING && !seen.has(space.prints.of(last.state))) {
      seen.add(space.prints.of(last.state));
      const next = space.step(last, { verb: idle });
      if (next?.state.status !== "playing") break;
      last = next;
    }
    if (!space.outlook(last.state).mayWin) return last;
    const search = new Exhaustion(space, last);
    space.budget.run(search.run(), { tries: TRIES_NEAR_THE_END });
    return search.deadEnd;
  }
}
