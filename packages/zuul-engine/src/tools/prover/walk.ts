import { PLAYER, rounded } from "../../world/model";
import type { Space, Trail } from "./space";

const VISITS_PER_ROOM = 3;
const VISITS_AMONG_WALKERS = 12;

/** Where the player can get by walking and waiting, nearest first. It finds ways; it proves nothing. */
export function* walksFrom(space: Space, start: Trail): Generator<Trail> {
  const { moves, prints, relevance } = space;
  const most = relevance.walkers.length > 0 ? VISITS_AMONG_WALKERS : VISITS_PER_ROOM;
  const seen = new Set([prints.of(start.state)]);
  const visits = new Map<string, number>();
  const queue = [start];
  for (const trail of queue) {
    yield trail;
    if (trail.state.status !== "playing") continue;
    const scene = space.scene(trail.state);
    for (const action of [...moves.walks(scene), ...moves.pauses([])]) {
      const next = space.step(trail, action);
      if (!next || next.state.status === "lost") continue;
      const [print, count] = [prints.of(next.state), visits.get(next.state.room) ?? 0];
      if (seen.has(print) || (count >= most && next.state.status === "playing")) continue;
      seen.add(print);
      visits.set(next.state.room, count + 1);
      queue.push(next);
    }
  }
}

/** The things that count and are in the player's hands. */
export function heldOn(space: Space, { state }: Trail): string[] {
  return space
    .scene(state)
    .contentsOf(PLAYER)
    .filter((id) => space.relevance.things.has(id));
}

/** Takes an item, having first put down as much as that needs. `worth` says what to keep longest. */
export function pickUp(
  space: Space,
  from: Trail,
  item: string,
  worth: (id: string) => number,
): Trail | undefined {
  let trail = from;
  for (const other of heldOn(space, from).sort((a, b) => worth(a) - worth(b))) {
    const scene = space.scene(trail.state);
    if (
      scene.isWithin(item, PLAYER) ||
      rounded(scene.weightOf(PLAYER) + scene.weightOf(item)) <= scene.maxWeight
    )
      break;
    if (scene.weightOf(other) > 0) trail = space.step(trail, { verb: "drop", item: other }) ?? trail;
  }
  return trail.state.status === "playing" ? space.step(trail, { verb: "take", item }) : trail;
}
