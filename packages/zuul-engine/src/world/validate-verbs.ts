import type { WorldDefinition } from "./definition";
import { objectsOf, readPattern } from "./grammar";
import { quoted } from "./problems";
import type { Reader } from "./reader";
import { many } from "./rule-definition";

/** Finds grammar that can't be read, or that would leave an existing verb without the things it acts on. */
export function validateVerbs(
  { verbs = {} }: WorldDefinition,
  reader: Reader,
  stock: ReadonlyMap<string, readonly string[]>,
): void {
  for (const [name, verb] of Object.entries(verbs)) {
    const lines = stock.get(name) ?? [];
    const patterns = lines.map((line) => readPattern(line)).filter((read) => typeof read !== "string");
    const needed = patterns.length > 0 ? objectsOf(patterns) : [];
    for (const key of ["grammar", "synonyms"] as const) {
      for (const line of many(verb[key])) {
        const read = readPattern(line);
        if (typeof read === "string") {
          const what = `The grammar ${quoted(line)} can't be read: ${read}.`;
          reader.fault(verb, key, what, 'Write it like "ring|toll <thing>".');
        } else if (key === "grammar" && needed.some((role) => !objectsOf([read]).includes(role))) {
          const what = `The grammar ${quoted(line)} has too few gaps for the verb ${quoted(name)}.`;
          reader.fault(verb, key, what, `Write it like "${lines[0]}", or list a bare word under "synonyms".`);
        }
      }
    }
  }
}
