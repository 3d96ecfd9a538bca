import type { Action } from "../../../rules/events";
import { Rulebook } from "../../../rules/rulebook";
import { type State, standingOf, withStanding } from "../../../state/state";
import { perform } from "../../../turn/perform";
import type { Story } from "../../../turn/story";
import type { KnownVerb } from "../../../verbs/repertoire";
import type { Test } from "../../../world/logic";
import { type Entity, PLAYER } from "../../../world/model";
import { isOnVerbs } from "../filters";
import { Moves } from "../moves";
import type { Relevance } from "../relevance";
import type { Space } from "../space";
import { ThumbedRulebook } from "../thumbed-rulebook";
import { type Guess, HazyScene, isLimbo, limbo, type Spot, Trial, type Weather } from "./haze";
import { Plainness } from "./plainness";

/** A turn in which the player only handles things. It is no verb of any world. */
export const TICK: Action = { verb: "wait" };

/** One way in which a command can turn out. */
export interface Branch {
  readonly guess: Guess;
  readonly state: State;
}

/** Has the engine carry out commands on states with things in limbo, once for each way that can go. */
export class Rehearsal implements Weather {
  readonly relevance: Relevance;
  readonly plain: Plainness;
  readonly moves: Moves;
  readonly lights: readonly Entity[];
  readonly walkers: readonly Entity[];
  readonly cues = new Map<Test, Entity>();
  /** The story with only the rules that count. */
  readonly story: Story;
  private readonly tickStory: Story;
  private readonly spots = new Map<string, readonly Spot[]>();

  constructor(readonly space: Space) {
    const { relevance, story } = space;
    this.relevance = relevance;
    this.moves = new Moves(relevance, false);
    this.plain = new Plainness(relevance);
    this.lights = relevance.survey.hasDarkness ? space.things.filter(({ light }) => light) : [];
    this.walkers = relevance.walkers;
    for (const walker of this.walkers) this.cues.set({ kind: "all", tests: [] }, walker);
    const walkers = [...this.cues].map(([movesWhen, walker]) => ({ ...walker, movesWhen }));
    const rules = story.rules.filter((rule) => relevance.live.has(rule));
    this.story = { ...story, walkers, rulebook: new ThumbedRulebook(rules) };
    this.tickStory = {
      ...this.story,
      rulebook: new Rulebook(rules.filter((rule) => !isOnVerbs(rule))),
      verbs: new Map([[TICK.verb, { ...(story.verbs.get(TICK.verb) as KnownVerb), free: false }]]),
    };
  }

  scene(state: State): HazyScene {
    return new HazyScene(this, state);
  }

  spotsOf(id: string): readonly Spot[] {
    let spots = this.spots.get(id);
    if (!spots) {
      const thing = this.relevance.survey.thing(id);
      const rooms = new Set<string | null>(this.roundOf(thing) ?? this.story.rooms.keys());
      if (thing.kind === "item") rooms.add(null);
      const ways = thing.kind === "item" && this.plain.exact.has(id) ? [true, false] : [true];
      spots = [...rooms].flatMap((room) => ways.map((direct) => ({ room, direct, worn: false })));
      if (thing.wearable || thing.start.worn) spots = [...spots, { room: null, direct: true, worn: true }];
      this.spots.set(id, spots);
    }
    return spots;
  }

  /** Every way that a command can go. `placed` are things that are taken out of limbo for it, each to one spot. */
  branches(
    state: State,
    action: Action,
    placed: ReadonlyMap<string, Spot> = new Map(),
    known: Guess = new Map(),
  ): Branch[] {
    const { survey } = this.relevance;
    const holderAt = (spot: Spot): string => spot.room ?? PLAYER;
    const first = new Map(known);
    let staged = state;
    for (const [id, spot] of placed) {
      staged = withStanding(staged, survey.thing(id), { holder: holderAt(spot), worn: spot.worn });
      first.set(id, [spot]);
    }
    const branches: Branch[] = [];
    const untried: Guess[] = [first];
    for (let guess = untried.pop(); guess; guess = untried.pop()) {
      this.space.budget.spend();
      const trial = new Trial(guess, untried);
      const story = action === TICK ? this.tickStory : this.story;
      const outcome = perform(story, staged, action, (at) => new HazyScene(this, at, trial));
      // Each implicit step is tried as a command of its own.
      const isCompound =
        action.verb !== "go" && outcome.moments.some(({ event }) => event.type === "implicit");
      if (action === TICK && !outcome.done) return [];
      if (isCompound || outcome.state === staged) {
        branches.push({ guess: trial.guess, state });
        continue;
      }
      let after = outcome.state;
      for (const [id, spot] of placed) {
        const thing = survey.thing(id);
        const standing = standingOf(after, thing);
        // A rule may have moved it to the very place where it was.
        const isPut =
          standing !== standingOf(staged, thing) && thing.kind === "item" && !this.plain.reset.has(id);
        if (standing.holder === holderAt(spot) && !isPut)
          after = withStanding(after, thing, { holder: standingOf(state, thing).holder, worn: false });
      }
      for (const id of trial.stirred) {
        const { holder } = standingOf(after, survey.thing(id));
        if (holder !== null && !isLimbo(holder))
          after = withStanding(after, survey.thing(id), { holder: limbo() });
      }
      branches.push({ guess: trial.guess, state: after });
    }
    return branches;
  }

  /** Whether the player can wait until the characters are as a guess has them. */
  canAwait(state: State, guess: Guess): boolean {
    const { things } = this.story;
    const [only, second] = [...guess].filter(([id]) => things.get(id)?.kind !== "item");
    if (!only) return true;
    const walker = things.get(only[0]);
    const round = walker && this.roundOf(walker);
    if (second || !walker || !round) return false;
    const arrives = round.map((room) => only[1].some((spot) => spot.room === room));
    const goesOn = round.map(
      (holder) => this.scene(withStanding(state, walker, { holder })).truth(walker.movesWhen) === true,
    );
    for (let step = 2 * round.length; step > 0; step--) {
      const at = step % round.length;
      arrives[at] ||= goesOn[at] === true && arrives[(at + 1) % round.length] === true;
    }
    return arrives.every(Boolean);
  }

  /** The round of a character who is never anywhere else. */
  private roundOf({ id, moves, start }: Entity): readonly string[] | undefined {
    const isSteady =
      typeof moves !== "string" && moves.includes(start.holder ?? "") && !this.relevance.survey.moved.has(id);
    return isSteady ? moves : undefined;
  }
}
