import type { WorldEvent } from "./events";

/** Keeps track of the keys and the button that are down. */
export interface Held {
  note(event: WorldEvent): void;
  /** The events that would let go of them all. */
  readonly releases: Map<string, WorldEvent>;
}

export function trackHeld(): Held {
  const releases = new Map<string, WorldEvent>();
  const note = (event: WorldEvent): void => {
    if (event.type === "key" && !event.key.startsWith("wheel-")) {
      releases.set(event.key, { type: "release", key: event.key });
    } else if (event.type === "release") releases.delete(event.key);
    // No key has the empty name, so the button takes it.
    else if (event.type === "mouse" && event.event === "button-up") releases.delete("");
    else if (event.type === "mouse" && (event.event === "button-down" || event.event === "drag")) {
      releases.set("", { ...event, event: "button-up" });
    }
  };
  return { note, releases };
}
