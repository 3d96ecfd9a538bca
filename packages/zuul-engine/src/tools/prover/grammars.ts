import type { Story } from "../../turn/story";
import type { KnownVerb } from "../../verbs/repertoire";
import { noEffects } from "../../verbs/verb";
import { isSlot, type Pattern } from "../../world/grammar";
import { file } from "../../world/words";

/** Whether the world's grammar lets a verb that acts by itself name an object that it has no use for. */
export function gainsObject({ verb, patterns, added }: KnownVerb): boolean {
  const stock = patterns.filter((pattern) => !added.includes(pattern));
  const names = (lines: readonly Pattern[], role: string): boolean =>
    lines.flat().some((part) => isSlot(part) && part.role === role);
  return (
    verb.effects !== noEffects && ["item", "target"].some((role) => names(added, role) && !names(stock, role))
  );
}

const openings = (patterns: readonly Pattern[]): string[] =>
  patterns.flatMap(([first = []]) => (isSlot(first) ? [] : first));

/**
 * The verbs whose words may mean another verb in some states only, since the parser prefers the reading that
 * makes sense. The stock grammar leaves every verb that acts by itself a line of its own, but not every gesture.
 */
export function contestedVerbs({ verbs }: Story): Set<string> {
  const claims = new Map<string, string[]>();
  const additions = new Map<string, string[]>();
  for (const [name, { patterns, added }] of verbs) {
    for (const word of openings(patterns)) file(claims, word, name);
    for (const word of openings(added)) file(additions, word, name);
  }
  const isContested = ([name, { verb, origin, patterns }]: [string, KnownVerb]): boolean => {
    const rivals = origin === "built-in" && !verb.secret ? additions : claims;
    return openings(patterns).some((word) => rivals.get(word)?.some((rival) => rival !== name));
  };
  return new Set([...verbs].filter(isContested).map(([name]) => name));
}
