import type { Action } from "../rules/events";
import type { View } from "../state/view";
import { PLAYER, rounded } from "../world/model";
import { isHeld, toFree, toHold, unlessHeld, unlessPortable } from "./reach";
import { type Attempt, type Refusal, type Verb, when } from "./verb";

export const take: Verb = {
  name: "take",
  grammar: [
    "take|get|carry|hold|grab|collect|fetch|steal|lift <loose>",
    "pick|lift up <loose>",
    "pick|lift <loose> up",
    "pick <loose>",
    "take|get|pull out <loose>",
    "take|get <loose> out",
    "take|get|carry|hold|grab|remove|pick|pull <loose> from|off|in|on <source>",
    "take|get|remove|pull <loose> out|off of <source>",
    "pick up <loose> from|off <source>",
    "take|get|remove <loose> from inside <source>",
    "remove <stored>",
  ],
  refuse(view, { item }): Refusal | undefined {
    const refusal = when(isHeld(view, item), "already-held") ?? unlessPortable(view, item);
    if (refusal || view.maxWeight === Infinity || view.isWithin(item, PLAYER)) return refusal;
    const amount = rounded(view.weightOf(PLAYER) + view.weightOf(item));
    return amount > view.maxWeight ? { because: "too-heavy", amount } : undefined;
  },
  effects: (_view, { item }) => [{ move: { thing: item, to: PLAYER } }],
};

export const drop: Verb = {
  name: "drop",
  grammar: [
    "drop|discard|leave <held>",
    "put|set|lay|throw|drop down|away <held>",
    "put|set|lay|throw <held> down|away",
    "empty <contents>",
    "empty out <contents>",
    "empty <contents> out",
    "put|drop|place|leave <held> on the floor|ground",
    "put|drop|place|leave <held> on floor|ground",
    "drop|leave <held> here",
  ],
  prepare: (view, { item }) => (view.holderOf(item) === view.room ? undefined : toFree(view, item)),
  refuse: (view, { item }) => when(!isHeld(view, item), "not-held"),
  effects: (view, { item }) => [{ move: { thing: item, to: view.room } }],
};

function misfit(view: View, { item, target }: Attempt, kind: "container" | "surface"): Refusal | undefined {
  return (
    when(!view.item(target)[kind], `not-${kind}`, target) ??
    when(item === target || view.isWithin(target, item), "inside-itself") ??
    when(view.holderOf(item) === target, "already-there")
  );
}

function putting(name: string, kind: "container" | "surface", grammar: readonly string[]): Verb {
  return {
    name,
    grammar,
    prepare(view, action): Action | undefined {
      if (view.holderOf(action.item) === action.target) return undefined;
      if (misfit(view, action, kind)) return toHold(view, action.item);
      const isShut = kind === "container" && !view.isOpen(action.target);
      return toFree(view, action.item) ?? (isShut ? { verb: "open", item: action.target } : undefined);
    },
    refuse: (view, action) => misfit(view, action, kind) ?? unlessHeld(view, action.item),
    effects: (_view, { item, target }) => [{ move: { thing: item, to: target } }],
  };
}

export const putIn = putting("put-in", "container", [
  "put|insert|drop|place|discard|stow|stick|leave <held> in|into|inside <container>",
  "put <held> back in|into <container>",
  "drop <held> down <container>",
  "transfer|move <held> to|into <container>",
  "empty <contents> into|in|to <container>",
]);

export const putOn = putting("put-on", "surface", [
  "put|drop|place|set|lay|hang|discard|leave <held> on|onto|upon <surface>",
  "put|set|lay|hang <held> down|back|up on <surface>",
  "put|place <held> on top of <surface>",
  "hang up <held> on <surface>",
  "transfer|move <held> to|onto <surface>",
  "empty <contents> on|onto <surface>",
]);
