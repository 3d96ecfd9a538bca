import type { Scene } from "../../state/scene";
import type { Test } from "../../world/logic";
import { type Entity, PLAYER } from "../../world/model";
import { file } from "../../world/words";
import type { Relevance } from "./relevance";

function conjunctionsIn(test: Test): (readonly Test[])[] {
  if (test.kind === "not") return conjunctionsIn(test.test);
  if (!("tests" in test)) return [];
  return [
    ...(test.kind === "all" && test.tests.length > 1 ? [test.tests] : []),
    ...test.tests.flatMap(conjunctionsIn),
  ];
}

/** The questions that help a test to hold if the answer is no, and if it is yes. */
const denialsIn = (test: Test): Test[] =>
  test.kind === "not" ? assertionsIn(test.test) : "tests" in test ? test.tests.flatMap(denialsIn) : [];
const assertionsIn = (test: Test): Test[] =>
  test.kind === "not" ? denialsIn(test.test) : "tests" in test ? test.tests.flatMap(assertionsIn) : [test];

/** Whether walking alone changes the answer. */
const isFleeting = (test: Test): boolean =>
  test.kind === "room" ||
  test.kind === "together" ||
  test.kind === "dark" ||
  (test.kind === "not" && isFleeting(test.test)) ||
  ("tests" in test && test.tests.some(isFleeting));

/** A guess at what counts as getting on in a game, to steer the search for a win. */
export class Milestones {
  private readonly things: readonly Entity[];
  private readonly atoms: readonly Test[];
  private readonly conjunctions: (readonly Test[])[];
  /** Things that a rule or a test names. */
  private readonly named = new Set<string>();
  /** Things of which it matters where they are put. */
  readonly placed = new Set<string>();
  /** Things that the player may be better off without. */
  readonly unwelcome = new Set<string>();
  private readonly locks = new Map<string, string[]>();

  constructor(private readonly relevance: Relevance) {
    const { survey, story, active } = relevance;
    this.things = [...relevance.things].map((id) => survey.thing(id));
    this.atoms = [...relevance.atoms].filter((atom) => !isFleeting(atom));
    const endings = story.endings.flatMap((ending) => (ending.kind === "if" ? ending.test : []));
    this.conjunctions = [...endings, ...[...active].map(({ test }) => test)]
      .flatMap(conjunctionsIn)
      .map((tests) => tests.filter((test) => !isFleeting(test)));
    for (const { items, targets } of active) for (const id of [...items, ...targets]) this.named.add(id);
    for (const atom of relevance.atoms) {
      if (!("thing" in atom)) continue;
      this.named.add(atom.thing);
      if (atom.kind === "together" || ("place" in atom && atom.place !== PLAYER)) this.placed.add(atom.thing);
    }
    const {
      live,
      survey: { changes },
    } = relevance;
    const bars = [
      ...[...story.rooms.values()].flatMap(({ dark, exits }) => [
        dark,
        ...exits.flatMap(({ when }) => denialsIn(when)),
      ]),
      ...[...live].flatMap(({ test, refuse, verbs }) =>
        refuse === undefined && !verbs.includes("go") ? denialsIn(test) : test,
      ),
      ...changes.flatMap((change) =>
        change.kind === "if" && change.yes[0]?.kind === "lose" ? change.test : [],
      ),
      ...endings.flatMap(denialsIn),
    ];
    for (const atom of bars.flatMap(assertionsIn)) if ("thing" in atom) this.unwelcome.add(atom.thing);
    for (const { id, key } of this.things) if (key !== undefined) file(this.locks, key, id);
  }

  /** How much use an item may still be, from 0 for none. */
  worth(scene: Scene, id: string): number {
    const { relevance } = this;
    if (relevance.survey.thing(id).light && relevance.survey.hasDarkness) return 3;
    if (this.locks.get(id)?.some((lock) => scene.isLocked(lock))) return 2;
    return Number(this.named.has(id) || relevance.triesAll || relevance.quantities.has("weight"));
  }

  /** What is so in a scene. To make one of these so for the first time is to get on. */
  in(scene: Scene): string[] {
    const facts = this.atoms.map((atom, at) => {
      const isNear =
        atom.kind === "counter" &&
        Math.abs(scene.counter(atom.name)) <= Math.min(Math.abs(atom.least), Math.abs(atom.most));
      return `${at} ${isNear ? scene.counter(atom.name) : ""} ${scene.holds(atom)}`;
    });
    for (const [at, tests] of this.conjunctions.entries())
      for (let met = tests.filter((test) => scene.holds(test)).length; met > 1; met--)
        facts.push(`${at} has ${met}`);
    for (const { id, door, kind } of this.things) {
      const { holder, open, locked, on, hidden } = scene.standing(id);
      if (!locked) facts.push(`unlocked ${id}`);
      if (open && !door) facts.push(`open ${id}`);
      if (on) facts.push(`on ${id}`);
      if (!hidden) facts.push(`shown ${id}`);
      if (holder === PLAYER) facts.push(`held ${id}`);
      // Such as a load in a hoist.
      else if (kind === "item" && this.relevance.survey.moved.has(holder ?? ""))
        facts.push(`${id} rides to ${scene.roomOf(id)}`);
    }
    return [...facts, `limit ${scene.maxWeight}`];
  }
}
