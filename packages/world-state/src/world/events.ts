/** What the mouse or a finger did, in Racket's words. */
export type MouseEventName = "button-down" | "button-up" | "drag" | "move" | "enter" | "leave";

/** One beat of the clock. */
export interface WorldTickEvent {
  /** Tells it from the other events. */
  readonly type: "tick";
}

/** Something that the mouse or a finger did. */
export interface WorldMouseEvent {
  /** Tells it from the other events. */
  readonly type: "mouse";
  /** Pixels from the scene's left edge. */
  readonly x: number;
  /** Pixels from the scene's top edge. */
  readonly y: number;
  /** What happened there. */
  readonly event: MouseEventName;
}

/** A key going down or coming up. */
export interface WorldKeyEvent {
  /** "key" for a press or a repeat, "release" when the key is let go. */
  readonly type: "key" | "release";
  /** The character typed, such as "a", " " or "\r", or Racket's name for the key, such as "left". */
  readonly key: string;
}

/** Something that happens to a world. Later versions may add kinds. */
export type WorldEvent = WorldTickEvent | WorldMouseEvent | WorldKeyEvent;

export const TICK: WorldEvent = /* @__PURE__ */ Object.freeze({ type: "tick" });

const MOUSE_EVENTS = ["button-down", "button-up", "drag", "move", "enter", "leave"];

/** A copy of the event that nobody can change, or what it would have to be to be an event. */
export function readEvent(value: unknown): WorldEvent | string {
  const { type, x, y, event, key } = Object(value);
  if (type === "tick") return TICK;
  if (type === "key" || type === "release") {
    return typeof key === "string" && key ? Object.freeze({ type, key }) : 'an event with a key such as "a"';
  }
  if (type !== "mouse") return 'an event whose type is "tick", "mouse", "key" or "release"';
  return Number.isFinite(x) && Number.isFinite(y) && MOUSE_EVENTS.includes(event)
    ? Object.freeze({ type, x, y, event })
    : `a mouse event with numbers x and y, whose event is one of ${MOUSE_EVENTS.join(", ")}`;
}
