import type { Action } from "../../rules/events";
import type { State } from "../../state/state";
import type { Space, Trail } from "./space";

export const MAX_STATES = 300_000;

interface Visit {
  /** Let go of once its moves are known, since a search holds very many. */
  state: State | undefined;
  readonly action: Action | undefined;
  readonly parent: Visit | undefined;
  readonly sources: Visit[];
  /** It has a move that the search has not followed. */
  isOpen: boolean;
}

/** Every node from which one of these can be reached. */
export function leadingTo<Node>(ends: readonly Node[], sourcesOf: (node: Node) => Iterable<Node>): Set<Node> {
  const found = new Set(ends);
  for (const node of found) for (const source of sourcesOf(node)) found.add(source);
  return found;
}

const sourcesOf = ({ sources }: Visit): Visit[] => sources;

/** A breadth-first search of every state that follows from one, which can be stopped and taken up again. */
export class Exhaustion {
  private readonly visits: Visit[] = [];
  private readonly byPrint = new Map<string, Visit>();
  private readonly wins: Visit[] = [];
  private done = 0;

  constructor(
    private readonly space: Space,
    private readonly start: Trail,
  ) {
    this.reach(start.state, space.prints.of(start.state));
  }

  get isFinished(): boolean {
    return this.done === this.visits.length;
  }

  get isFull(): boolean {
    return this.visits.length >= MAX_STATES;
  }

  /** Searches until it knows every state, or as many as it has room for. */
  *run(): Generator<void, void> {
    const { space } = this;
    while (!this.isFinished && !this.isFull) {
      const visit = this.visits[this.done] as Visit;
      const state = visit.state as State;
      const [followed, untyped] = [new Set([space.prints.of(state)]), new Set<string>()];
      for (const action of space.moves.all(space.scene(state))) {
        const next = space.after(state, action);
        if (next === state || next.status === "lost") continue;
        const print = space.prints.of(next);
        if (followed.has(print)) continue;
        if (!space.canType(state, action)) {
          untyped.add(print);
          continue;
        }
        followed.add(print);
        if (next.status === "won")
          this.wins.push({ state: undefined, action, parent: visit, sources: [visit], isOpen: false });
        else this.reach(next, print, action, visit);
      }
      visit.isOpen = [...untyped].some((print) => !followed.has(print));
      visit.state = undefined;
      this.done++;
      yield;
    }
  }

  /** A shortest way to win, if one has been found. */
  get walkthrough(): Trail | undefined {
    return this.wins[0] && this.trailTo(this.wins[0]);
  }

  /** A shortest way to a state from which there is provably no win. It may be the start itself. */
  get deadEnd(): Trail | undefined {
    const hopeful = leadingTo([...this.wins, ...this.visits.filter(({ isOpen }) => isOpen)], sourcesOf);
    const dead = this.visits.find((visit) => !hopeful.has(visit));
    return dead && this.trailTo(dead);
  }

  /** Whether a win provably follows from every state. */
  get isSafe(): boolean {
    const winning = leadingTo(this.wins, sourcesOf);
    return this.visits.every((visit) => !visit.isOpen && winning.has(visit));
  }

  private reach(state: State, print: string, action?: Action, parent?: Visit): void {
    let visit = this.byPrint.get(print);
    if (!visit) {
      visit = { state, action, parent, sources: [], isOpen: true };
      this.byPrint.set(print, visit);
      this.visits.push(visit);
    }
    if (parent) visit.sources.push(parent);
  }

  private trailTo(visit: Visit): Trail {
    const actions: Action[] = [];
    for (let at: Visit | undefined = visit; at?.action; at = at.parent) actions.push(at.action);
    return actions.reduceRight<Trail>(
      (before, action) => ({ state: this.space.after(before.state, action), action, before }),
      this.start,
    );
  }
}
