import type { Action } from "../rules/events";
import type { State } from "../state/state";
import type { Story } from "../turn/story";
import { isSlot, type Pattern, type Slot } from "../world/grammar";
import { PLAYER } from "../world/model";
import { tokensOf, wordsOf } from "../world/words";
import { firstCommand } from "./chain";
import { readCommand } from "./command";
import { type Context, contextOf } from "./context";
import { named } from "./naming";
import { ordinalWord } from "./vocabulary";

const ROLES = ["item", "target", "exit", "topic"] as const;

/**
 * A line that `play` reads as exactly this action, or nothing if the verb has no pattern for it or its
 * things are out of sight. Namesakes are told apart as "the second gold coin".
 */
export function commandFor(story: Story, state: State, action: Action): string | undefined {
  const context = contextOf(story, state);
  const patterns = story.verbs.get(action.verb)?.patterns.filter((pattern) => suits(pattern, action)) ?? [];
  for (const isExact of [false, true]) {
    for (const pattern of patterns) {
      for (let synonym = 0; synonym < (pattern[0] as readonly string[]).length; synonym++) {
        const parts = pattern.map((part, at) =>
          isSlot(part) ? wordsFor(context, action, part, isExact) : part[at === 0 ? synonym : 0],
        );
        if (means(context, parts.join(" "), action)) return parts.join(" ");
      }
    }
  }
  return undefined;
}

function suits(pattern: Pattern, action: Action): boolean {
  const slots = pattern.filter(isSlot);
  return (
    slots.every(({ kind, role }) => kind !== "contents" && role !== "source" && role !== "room") &&
    ROLES.every((role) => (action[role] !== undefined) === slots.some((slot) => slot.role === role))
  );
}

function wordsFor(context: Context, action: Action, { role }: Slot, isExact: boolean): string {
  const value = action[role as (typeof ROLES)[number]] ?? "";
  if (role === "exit" || role === "topic") return value;
  if (value === PLAYER) return "me";
  const thing = context.scene.item(value);
  const name = [thing.name, ...thing.aliases].find((candidate) => wordsOf(candidate).length > 0) ?? "";
  if (!isExact) return name;
  const words = wordsOf(name).filter((word) => !/^(the|an?|and|then|but|except|please)$/.test(word));
  return `the ${ordinalWord(named(context, words).indexOf(thing) + 1)} ${words.join(" ")}`;
}

function means(context: Context, line: string, action: Action): boolean {
  const { words, rest } = firstCommand(context, tokensOf(line));
  const reading = readCommand(context, words);
  if (rest.length > 0 || reading.kind !== "command" || reading.isMeta || reading.actions.length !== 1)
    return false;
  return reading.verb === action.verb && ROLES.every((role) => reading.actions[0]?.[role] === action[role]);
}
