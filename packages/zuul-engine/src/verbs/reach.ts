import type { Action } from "../rules/events";
import type { View } from "../state/view";
import { PLAYER } from "../world/model";
import { type Refusal, when } from "./verb";

/** The outermost character or closed thing that keeps the player's hands off an item. */
export function barrierOf(view: View, id: string): string | undefined {
  let barrier: string | undefined;
  for (let at = view.holderOf(id); at !== null && at !== PLAYER && at !== view.room; at = view.holderOf(at)) {
    const { kind, surface } = view.item(at);
    if (kind === "character" || (!surface && !view.isOpen(at))) barrier = at;
  }
  return barrier;
}

export const isHeld = (view: View, id: string): boolean => view.holderOf(id) === PLAYER;

/** The step that gets an item into the player's hands, if it is not there and could be. */
export function toHold(view: View, item: string): Action | undefined {
  return isHeld(view, item) || view.item(item).fixed ? undefined : { verb: "take", item };
}

/** The step that makes an item free to be parted with. */
export function toFree(view: View, item: string): Action | undefined {
  return view.isWorn(item) ? { verb: "take-off", item } : toHold(view, item);
}

export function unlessHeld(view: View, item: string): Refusal | undefined {
  return isHeld(view, item) ? undefined : (unlessPortable(view, item) ?? { because: "not-held", item });
}

export function unlessPortable(view: View, item: string): Refusal | undefined {
  const { kind, fixed } = view.item(item);
  return (
    when(kind === "player", "self") ??
    when(kind === "character", "not-willing", item) ??
    when(fixed, kind === "decor" ? "scenery" : "fixed", item)
  );
}

/** The key to a lock, if the player has it to hand. */
export function keyAtHand(view: View, lock: string): string | undefined {
  const { key } = view.item(lock);
  return key !== undefined && view.isWithin(key, PLAYER) && view.isVisible(key) && !barrierOf(view, key)
    ? key
    : undefined;
}
