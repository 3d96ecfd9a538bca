import type { Session } from "../../game/session";
import { Scene } from "../../state/scene";
import { type State, startState } from "../../state/state";
import type { Exit, Room } from "../../world/model";

/**
 * The exits of these visited rooms that the player knows of. One that a rule has opened out of sight is
 * left out until the player has stood by it since, or must have gone through it.
 */
export function knownExits({ story, state, past }: Session, rooms: readonly Room[]): Set<Exit> {
  const shows = (when: State, { id }: Room, exit: Exit): boolean =>
    new Scene(story, { ...when, room: id }).isApparent(exit);
  const start = startState(story, state.seed);
  const known = new Set<Exit>();
  const unseen = new Set<Exit>();
  for (const room of rooms) {
    for (const exit of room.exits) {
      const isHere = room.id === state.room;
      if (shows(state, room, exit)) (isHere || shows(start, room, exit) ? known : unseen).add(exit);
    }
  }
  for (let link = past; link && unseen.size > 0; link = link.below) {
    const { state: then } = link.top;
    for (const exit of new Scene(story, then).exits()) if (unseen.delete(exit)) known.add(exit);
  }
  // A restored game has lost most of its past, but a room that no known exit reaches was reached somehow.
  const visited = new Map(rooms.map((room) => [room.id, room]));
  const reached = new Set<string>();
  const doubtful: Exit[] = [];
  const flood = (first: string): void => {
    reached.add(first);
    const queue = [first];
    for (const id of queue) {
      for (const exit of visited.get(id)?.exits ?? []) {
        if (unseen.has(exit)) doubtful.push(exit);
        if (!known.has(exit) || reached.has(exit.to)) continue;
        reached.add(exit.to);
        queue.push(exit.to);
      }
    }
  };
  flood(story.start);
  for (const exit of doubtful) {
    if (!visited.has(exit.to) || reached.has(exit.to)) continue;
    known.add(exit);
    flood(exit.to);
  }
  return known;
}
