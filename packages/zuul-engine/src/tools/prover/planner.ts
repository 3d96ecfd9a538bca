import type { Action } from "../../rules/events";
import type { Scene } from "../../state/scene";
import { Milestones } from "./milestones";
import type { Space, Trail } from "./space";
import { pickUp, walksFrom } from "./walk";

/** How many errands in a row may reach no new milestone. */
const PATIENCE = 3;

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
  reached.size - 0.5 * idleErrands - (idleErrands > 1 ? 4 * idleErrands ** 2 : 0);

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
    const above = leads.findLastIndex((other) => promiseOf(other) < promiseOf(follower));
    leads.splice(above + 1, 0, follower);
  }
  return undefined;
}

function* errandsFrom(space: Space, milestones: Milestones, start: Trail): Generator<Errand> {
  if (!space.outlook(start.state).mayWin) return;
  const here = space.prints.apartFromRoom(start.state);
  const offered = new Set<string>();
  for (const spot of walksFrom(space, start)) {
    if (space.prints.apartFromRoom(spot.state) !== here)
      yield { trail: spot, mayCount: true, mayHelp: spot.before === start && spot.action?.verb !== "go" };
    if (spot.state.status !== "playing") continue;
    const scene = space.scene(spot.state);
    for (const action of space.moves.all(scene)) {
      const use = useOf(space, milestones, scene, action);
      if (use === "none" || (use === "shedding" && spot !== start)) continue;
      const trail =
        action.verb === "take" && action.item !== undefined
          ? pickUp(space, spot, action.item, (id) => milestones.worth(scene, id))
          : space.step(spot, action);
      if (!trail) continue;
      const deed = `${action.verb} ${action.item} ${action.target} ${action.topic}`;
      yield { trail, mayCount: use !== "shedding", mayHelp: !offered.has(deed) && action.verb !== "lock" };
      offered.add(deed);
    }
  }
}

function useOf(
  space: Space,
  milestones: Milestones,
  scene: Scene,
  action: Action,
): "none" | "shedding" | "some" {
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
  if (verb === "take") return milestones.worth(scene, item) > 0 ? "some" : "none";
  if (verb === "drop" || verb.startsWith("put-")) {
    if (milestones.placed.has(item) || survey.moved.has(target)) return "some";
    return verb === "drop" && milestones.worth(scene, item) === 1 ? "shedding" : "none";
  }
  const isRead = [...space.relevance.atoms].some((atom) => atom.kind === "is" && atom.thing === item);
  return /^(close|lock|switch-off|take-off)$/.test(verb) && !isRead ? "none" : "some";
}
