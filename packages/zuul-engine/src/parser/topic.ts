import type { Action } from "../rules/events";
import { isPunctuation, wordsOf } from "../world/words";
import type { Context } from "./context";
import { nameKey, PRONOUNS } from "./vocabulary";

/**
 * The topic of an action: the phrase of its rules that fits the words best, or else the words themselves.
 * So a rule compares topics whole, and a world has only as many as its rules name, and one more.
 */
export function topicOf(
  { story, scene, pronouns }: Context,
  action: Action,
  typed: readonly string[],
): string {
  const referents = new Map(Object.entries(pronouns));
  const words = typed.filter((word) => !isPunctuation(word));
  const [referent] =
    words.length === 1 && PRONOUNS.has(words[0] ?? "") ? (referents.get(words[0] ?? "") ?? []) : [];
  const plain = words.join(" ");
  const singular = (text: string): string => ` ${nameKey(text.split(" "))} `.replace(/(?<=\S\S\S)s /g, " ");
  const said = singular(referent === undefined ? plain : wordsOf(scene.item(referent).name).join(" "));
  let [topic, bestRank] = [plain, 0];
  for (const phase of ["instead", "after"] as const) {
    for (const rule of story.rulebook.about(phase, scene.room, action)) {
      for (const phrase of rule.topics) {
        if (phrase === plain) return phrase;
        const rank = said.includes(singular(phrase))
          ? phrase.split(" ").length + (scene.holds(rule.test) ? 100 : 0)
          : 0;
        if (rank > bestRank) [topic, bestRank] = [phrase, rank];
      }
    }
  }
  return topic;
}
