import type { Action } from "../rules/events";
import { PLAYER } from "../world/model";
import { noEffects, type Refusal, type Verb } from "./verb";

export const go: Verb = {
  name: "go",
  grammar: [
    "go|walk|run|head|move|climb|leave|exit|enter|cross <exit>",
    "go|walk|run|head|step|climb|get|leave through|in|into|inside|to|up|down|out <exit>",
  ],
  prepare(view, { exit }): Action | undefined {
    const { door, refusal } = view.exit(exit) ?? {};
    return door === undefined || refusal !== undefined || view.isOpen(door)
      ? undefined
      : { verb: "open", item: door };
  },
  refuse(view, action): Refusal | undefined {
    const exit = view.exit(action.exit);
    if (!exit) return { because: "no-exit" };
    return exit.refusal === undefined ? undefined : { because: "rule", say: exit.refusal };
  },
  effects: (view, { exit }) => [{ move: { thing: PLAYER, to: view.exit(exit)?.to ?? view.room } }],
};

export const wait: Verb = {
  name: "wait",
  grammar: ["wait|z|rest", "wait here", "wait for <topic>", "wait a moment|minute|bit|while"],
  effects: noEffects,
};
