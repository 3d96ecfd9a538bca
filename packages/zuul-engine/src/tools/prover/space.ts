import { commandFor } from "../../parser/command-for";
import type { Action } from "../../rules/events";
import { Scene } from "../../state/scene";
import type { State } from "../../state/state";
import { perform } from "../../turn/perform";
import type { Story } from "../../turn/story";
import type { Entity } from "../../world/model";
import type { Budget } from "./budget";
import { Fingerprint } from "./fingerprint";
import { contestedVerbs } from "./grammars";
import { Moves, textOf } from "./moves";
import { Outlook } from "./outlook";
import type { Relevance } from "./relevance";

const TRIES_PER_PARSE = 8;

/** A state, and the way to it. */
export interface Trail {
  readonly state: State;
  readonly action?: Action;
  readonly before?: Trail;
}

/** The steps of a trail, the start first. */
export function stepsOf(trail: Trail): Trail[] {
  const steps: Trail[] = [];
  for (let at: Trail | undefined = trail; at; at = at.before) steps.push(at);
  return steps.reverse();
}

/** The states of a game, as far as they can matter, and the moves between them. */
export class Space {
  readonly story: Story;
  readonly moves: Moves;
  readonly prints: Fingerprint;
  /** The things that count. */
  readonly things: readonly Entity[];
  private readonly typable = new Set<string>();
  private readonly contested: ReadonlySet<string>;

  constructor(
    readonly relevance: Relevance,
    readonly budget: Budget,
  ) {
    this.story = relevance.story;
    this.things = [...relevance.things].map((id) => relevance.survey.thing(id));
    this.contested = contestedVerbs(this.story);
    this.moves = new Moves(relevance);
    this.prints = new Fingerprint(relevance.survey, relevance);
  }

  scene(state: State): Scene {
    return new Scene(this.story, state);
  }

  /** All that could still follow from a state. */
  outlook(state: State): Outlook {
    this.budget.spend(this.story.rooms.size + this.things.length);
    return new Outlook(this.relevance.survey, state, this.things, this.relevance.active);
  }

  after(state: State, action: Action): State {
    this.budget.spend();
    return perform(this.story, state, action).state;
  }

  /** The trail one command further, unless the command is refused or has no line. A replay has the last word. */
  step(before: Trail, action: Action): Trail | undefined {
    const state = this.after(before.state, action);
    return state !== before.state && this.wasTyped(before.state, action)
      ? { state, action, before }
      : undefined;
  }

  /** Whether some line means this action in this state. One verb's grammar can hide another's. */
  canType(state: State, action: Action): boolean {
    return this.contested.has(action.verb)
      ? this.lineFor(state, action) !== undefined
      : this.wasTyped(state, action);
  }

  lineFor(state: State, action: Action): string | undefined {
    this.budget.spend(TRIES_PER_PARSE);
    return commandFor(this.story, state, action);
  }

  /** Whether some line means this action, here or in a state that was asked about before. */
  private wasTyped(state: State, action: Action): boolean {
    const text = textOf(action);
    if (this.typable.has(text)) return true;
    if (this.lineFor(state, action) !== undefined) this.typable.add(text);
    return this.typable.has(text);
  }
}
