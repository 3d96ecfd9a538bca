import { play, startGame } from "../../game/play";
import { sessionOf, type World } from "../../game/session";
import type { Action } from "../../rules/events";
import { PLAYER } from "../../world/model";
import { type Space, stepsOf, type Trail } from "./space";

const TRIES_TO_SHORTEN = 20_000;

/** The trail without the steps and detours that it can do without, as far as a little work finds them. */
export function shortened(space: Space, trail: Trail, isGoal: (end: Trail) => boolean): Trail {
  const lastTry = space.budget.tried + TRIES_TO_SHORTEN;
  let steps = stepsOf(trail);
  const without = (from: number, to: number): Trail | undefined => {
    let end = steps[from];
    for (let at = to + 1; end?.state.status === "playing" && at < steps.length; at++) {
      const { action, state } = steps[at] as Trail;
      // What undid a step that has been cut is now refused, and goes too.
      end = space.step(end, action as Action) ?? (action?.verb === "go" ? undefined : end);
      if (end?.state.room !== state.room && end?.state.status === "playing") return undefined;
    }
    return end && isGoal(end) ? end : undefined;
  };
  for (let length = Infinity; steps.length < length; ) {
    ({ length } = steps);
    for (let from = length - 2; from >= 0 && space.budget.tried < lastTry; from--) {
      const room = steps[from]?.state.room;
      const back = steps.findIndex(({ state }, at) => at > from && state.room === room);
      const shorter = back > from && without(from, back);
      if (shorter) steps = stepsOf(shorter);
    }
  }
  return steps.at(-1) as Trail;
}

/** The lines to type for a trail, if `play` really ends where the trail does. */
export function linesOf(world: World, space: Space, trail: Trail): string[] | undefined {
  const lines: string[] = [];
  let { game } = startGame(world, { seed: trail.state.seed });
  for (const step of stepsOf(trail).slice(1)) {
    const { state } = sessionOf(game, "solve");
    const wanted = space.prints.of(step.state);
    const lineFor = (action: Action): string[] => [space.lineFor(state, action) ?? []].flat();
    const line = wordings(space, step)
      .flatMap(lineFor)
      .find((text) => space.prints.of(sessionOf(play(game, text).game, "solve").state) === wanted);
    if (line === undefined) return undefined;
    lines.push(line);
    ({ game } = play(game, line));
  }
  return lines;
}

// Where any object will do, the search names the player. A reader expects "give the thesis to the secretary".
function wordings(space: Space, { action, before }: Trail): Action[] {
  if (!action || !before) return [];
  const role = action.target === PLAYER ? "target" : action.item === PLAYER ? "item" : undefined;
  if (!role) return [action];
  const others = space
    .scene(before.state)
    .scope()
    .filter(({ id, fixed }) => fixed && id !== action.item);
  const likely = others.sort((a, b) => Number(b.kind === "character") - Number(a.kind === "character"));
  return [...likely.map(({ id }) => ({ ...action, [role]: id })), action];
}
