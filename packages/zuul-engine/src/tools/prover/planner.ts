import type { Action } from "../../rules/events";
import type { Scene } from "../../state/scene";
import { PLAYER } from "../../world/model";
import { Milestones } from "./milestones";
import type { Space, Trail } from "./space";
import { pickUp, walksFrom } from "./walk";

/** How many errands in a row may reach no new milestone. */
const PATIENCE = 3;

/** What a command may be good for: nothing, getting rid of a load, a new milestone, or also a later one. */
type Use = "none" | "shedding" | "new" | "some";

interface Lead {
  readonly reached: ReadonlySet<string>;
  readonly idleErrands: number;
  readonly errands: Iterator<Errand>;
}

interface Errand {
  readonly trail: Trail;
  /** What it brings about may be a milestone. */
  readonly mayCount: boolean;
  /** It may be of use even if it reaches none. */
  readonly mayHelp: boolean;
}

// One errand that leads nowhere new is common, such as fetching a key again; more are a last resort.
const promiseOf = ({ reached, idleErrands }: Lead): number =>
  reached.size - 0.5 * idleErrands - (idleErrands > 1 ? 4 * idleErrands * idleErrands : 0);

/** Looks for a win as a keen player would: goes to the nearest new thing, and backs up when that leads nowhere. */
export function* plan(space: Space, start: Trail): Generator<void, Trail | undefined> {
  const milestones = new Milestones(space.relevance);
  const seen = new Set([space.prints.of(start.state)]);
  const reached = new Set(milestones.in(space.scene(start.state)));
  const leads: Lead[] = [{ reached, idleErrands: 0, errands: errandsFrom(space, milestones, start) }];
  for (let lead = leads.at(-1); lead; lead = leads.at(-1)) {
    yield;
    const next = lead.errands.next();
    if (next.done) {
      leads.pop();
      continue;
    }
    const { trail, mayCount, mayHelp } = next.value;
    const { state } = trail;
    if (state.status === "won") return trail;
    const print = space.prints.of(state);
    if (state.status !== "playing" || seen.has(print)) continue;
    const facts = milestones.in(space.scene(state)).filter((fact) => !lead.reached.has(fact));
    const idleErrands = mayCount && facts.length > 0 ? 0 : lead.idleErrands + 1;
    if (idleErrands > (mayHelp ? PATIENCE : 0)) continue;
    seen.add(print);
    const follower = {
      reached: idleErrands === 0 ? new Set([...lead.reached, ...facts]) : lead.reached,
      idleErrands,
      errands: errandsFrom(space, milestones, trail),
    };
    const promise = promiseOf(follower);
    const above = leads.findLastIndex((other) => promiseOf(other) < promise);
    leads.splice(above + 1, 0, follower);
  }
  return undefined;
}

function* errandsFrom(space: Space, milestones: Milestones, start: Trail): Generator<Errand> {
  if (!space.outlook(start.state).mayWin) return;
  const here = space.prints.apartFromRoom(start.state);
  const offered = new Set<string>();
  const met = new Set<string>();
  for (const spot of walksFrom(space, start)) {
    const isPause = spot.before === start && spot.action?.verb !== "go";
    if (space.prints.apartFromRoom(spot.state) !== here)
      yield { trail: spot, mayCount: true, mayHelp: isPause && space.relevance.hasClock };
    if (spot.state.status !== "playing") continue;
    const scene = space.scene(spot.state);
    const company = space.relevance.walkers
      .filter(({ id }) => scene.holderOf(id) === scene.room)
      .map(({ id }) => id);
    const meeting = `${scene.room} ${company}`;
    if (met.has(meeting)) continue;
    met.add(meeting);
    for (const action of space.moves.all(scene)) {
      const use = useOf(space, milestones, scene, action);
      if (use === "none" || (use === "shedding" && spot !== start)) continue;
      const trail =
        action.verb === "take" && action.item !== undefined
          ? pickUp(space, spot, action.item, (id) => milestones.worth(scene, id))
          : space.step(spot, action);
      if (!trail) continue;
      const deed = `${action.verb} ${action.item} ${action.target} ${action.topic}`;
      yield { trail, mayCount: use !== "shedding", mayHelp: use !== "new" && !offered.has(deed) };
      offered.add(deed);
    }
  }
}

function useOf(space: Space, milestones: Milestones, scene: Scene, action: Action): Use {
  const { verb, item = "", target = "" } = action;
  const { active, survey } = space.relevance;
  if (verb === "go" && scene.exit(action.exit ?? "")) return "none";
  for (const phase of ["instead", "after"] as const)
    if (
      space.story.rulebook
        .forAction(phase, scene.room, action, false)
        .some((rule) => active.has(rule) && scene.holds(rule.test))
    )
      return "some";
  const isUnwelcome =
    milestones.unwelcome.has(item) ||
    (space.relevance.quantities.has("weight") && scene.weightOf(item || PLAYER) > 0);
  if (verb === "take") return milestones.worth(scene, item) > 0 ? "some" : "none";
  if (verb === "drop" && isUnwelcome) return milestones.placed.has(item) ? "some" : "shedding";
  if (verb === "drop" || verb.startsWith("put-"))
    return survey.moved.has(target) ? "some" : milestones.placed.has(item) ? "new" : "none";
  if (/^(unlock|give|eat|wear|switch-on)$/.test(verb) || (verb === "open" && !scene.item(item).door))
    return "some";
  return [...space.relevance.atoms].some((atom) => atom.kind === "is" && atom.thing === item)
    ? "new"
    : "none";
}
