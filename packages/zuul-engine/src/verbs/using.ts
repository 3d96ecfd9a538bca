import { toFree, toHold, unlessHeld } from "./reach";
import { type Verb, when } from "./verb";

export const wear: Verb = {
  name: "wear",
  grammar: ["wear|don <wearable>", "put|try on <wearable>", "put|try <wearable> on"],
  prepare: (view, { item }) => (view.item(item).wearable ? toHold(view, item) : undefined),
  refuse: (view, { item }) =>
    when(!view.item(item).wearable, "not-wearable") ??
    when(view.isWorn(item), "already-worn") ??
    unlessHeld(view, item),
  effects: (_view, { item }) => [{ set: { item, worn: true } }],
};

export const takeOff: Verb = {
  name: "take-off",
  grammar: ["remove|doff|shed|disrobe <worn>", "take off <worn>", "take <worn> off"],
  refuse: (view, { item }) => when(!view.isWorn(item), "not-worn"),
  effects: (_view, { item }) => [{ set: { item, worn: false } }],
};

export const eat: Verb = {
  name: "eat",
  grammar: ["eat|consume|devour|bite <edible>"],
  prepare: (view, { item }) => (view.item(item).edible ? toFree(view, item) : toHold(view, item)),
  refuse: (view, { item }) => when(!view.item(item).edible, "not-edible"),
  effects: (_view, { item }) => [{ remove: item }],
};

function switching(on: boolean, more: readonly string[]): Verb {
  const way = on ? "on" : "off";
  return {
    name: `switch-${way}`,
    grammar: [
      `switch|turn|flick|power ${way} <switchable>`,
      `switch|turn|flick|power <switchable> ${way}`,
      ...more,
    ],
    refuse: (view, { item }) =>
      when(!view.item(item).switchable, "not-switchable") ?? when(view.isOn(item) === on, `already-${way}`),
    effects: (_view, { item }) => [{ set: { item, on } }],
  };
}

export const switchOn = switching(true, ["switch|light|activate|start <switchable>"]);
export const switchOff = switching(false, [
  "extinguish|deactivate|stop <switchable>",
  "shut|close off <switchable>",
  "shut <switchable> off",
  "put|blow out <switchable>",
]);
