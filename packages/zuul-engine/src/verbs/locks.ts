import type { Action } from "../rules/events";
import type { View } from "../state/view";
import { keyAtHand, toHold, unlessHeld } from "./reach";
import { type Attempt, type Refusal, type Verb, when } from "./verb";

export const open: Verb = {
  name: "open",
  grammar: [
    "open|uncover|unwrap <openable>",
    "open up <openable>",
    "open <openable> up",
    "push|pull <openable> open",
  ],
  prepare(view, { item }): Action | undefined {
    const key = view.isLocked(item) ? keyAtHand(view, item) : undefined;
    return key === undefined ? undefined : { verb: "unlock", item, target: key };
  },
  refuse: (view, { item }) =>
    when(view.isLocked(item), "locked") ??
    when(!view.item(item).openable, "not-openable") ??
    when(view.isOpen(item), "already-open"),
  effects: (_view, { item }) => [{ set: { item, open: true } }],
};

export const close: Verb = {
  name: "close",
  grammar: ["close|shut|cover <openable>", "close|shut|cover up <openable>", "close|shut <openable> up"],
  refuse: (view, { item }) =>
    when(!view.item(item).openable, "not-closable") ?? when(!view.isOpen(item), "already-closed"),
  effects: (_view, { item }) => [{ set: { item, open: false } }],
};

function wrongKey(view: View, { item, target }: Attempt): Refusal | undefined {
  return unlessHeld(view, target) ?? when(view.item(item).key !== target, "wrong-key");
}

export const unlock: Verb = {
  name: "unlock",
  grammar: [
    "unlock <lockable> with|using <key>",
    "open|force|pry|prise|lever <lockable> with|using <key>",
    "use <target:key> to unlock|open <lockable>",
    "use|try <target:key> on|in|with <lockable>",
  ],
  prepare: (view, { target }) => toHold(view, target),
  refuse(view, action): Refusal | undefined {
    if (view.isLocked(action.item)) return wrongKey(view, action);
    return { because: view.item(action.item).key === undefined ? "no-lock" : "already-unlocked" };
  },
  effects: (_view, { item }) => [{ unlock: item }],
};

function unlockable(view: View, item: string): Refusal | undefined {
  return when(view.isLocked(item), "already-locked") ?? when(view.item(item).key === undefined, "no-lock");
}

export const lock: Verb = {
  name: "lock",
  grammar: [
    "lock <lockable> with|using <key>",
    "lock up <lockable> with|using <key>",
    "use <target:key> to lock <lockable>",
  ],
  prepare(view, { item, target }): Action | undefined {
    return (
      toHold(view, target) ??
      (view.isOpen(item) && !unlockable(view, item) ? { verb: "close", item } : undefined)
    );
  },
  refuse: (view, action) => unlockable(view, action.item) ?? wrongKey(view, action),
  effects: (_view, { item }) => [{ lock: item }],
};
