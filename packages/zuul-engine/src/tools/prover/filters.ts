import type { Story } from "../../turn/story";
import type { Rule } from "../../world/logic";

const FILTERS = ["items", "targets", "exits", "topics", "rooms"] as const;

/** Whether a filter lets a value through. */
export const allows = (filter: readonly string[], value: string): boolean =>
  filter.length === 0 || filter.includes(value);

/** Whether commands can set the rule off. */
export const isOnVerbs = ({ phase }: Rule): boolean => phase === "instead" || phase === "after";

export function fitsVerb(story: Story, rule: Rule, verb: string): boolean {
  if (!isOnVerbs(rule)) return false;
  if (rule.verbs.length > 0) return rule.verbs.includes(verb);
  return !story.verbs.get(verb)?.free && !rule.except.includes(verb);
}

/** The verbs that a rule is about, with `anything` spelled out. */
export function verbsOf(story: Story, rule: Rule): readonly string[] {
  if (rule.verbs.length > 0) return rule.verbs;
  return [...story.verbs.keys()].filter((verb) => fitsVerb(story, rule, verb));
}

/** Whether a rule is about this verb with these objects and no more, in some room. */
export function fitsObjects(story: Story, rule: Rule, verb: string, item = "", target = ""): boolean {
  return (
    allows(rule.items, item) &&
    allows(rule.targets, target) &&
    rule.exits.length + rule.topics.length === 0 &&
    fitsVerb(story, rule, verb)
  );
}

/** Whether some command may fit both rules. */
export function overlap(story: Story, a: Rule, b: Rule): boolean {
  return (
    FILTERS.every((key) => a[key].length === 0 || a[key].some((value) => allows(b[key], value))) &&
    verbsOf(story, a).some((verb) => fitsVerb(story, b, verb))
  );
}

/** Whether every command that fits the narrow rule fits the wide one. */
export function covers(story: Story, wide: Rule, narrow: Rule): boolean {
  const within = (key: (typeof FILTERS)[number]): boolean =>
    wide[key].length === 0 ||
    (narrow[key].length > 0 && narrow[key].every((value) => wide[key].includes(value)));
  return FILTERS.every(within) && verbsOf(story, narrow).every((verb) => fitsVerb(story, wide, verb));
}
