import { isPunctuation } from "../world/words";
import type { Context } from "./context";
import { named } from "./naming";
import { exitNamed } from "./places";
import { understand } from "./understand";
import { CONJUNCTIONS, FUNCTION_WORDS, TITLES } from "./vocabulary";

export interface Cut {
  readonly words: readonly string[];
  readonly rest: readonly string[];
}

const isStop = (token: string): boolean => token === "then" || (token !== "," && isPunctuation(token));
const isLink = (token: string): boolean => token === "," || token === "and";
const isPadding = (token: string): boolean => token === "please" || isStop(token) || isLink(token);

/** The first command of a line and what follows it. Where it ends depends on the names in sight. */
export function firstCommand(context: Context, tokens: readonly string[]): Cut {
  const from = tokens.findIndex((token) => !isPadding(token));
  if (from < 0) return { words: [], rest: [] };
  const words: string[] = [];
  let at = from;
  for (; at < tokens.length; at++) {
    const token = tokens[at] as string;
    if (at > from && isInsideName(context, tokens, at)) continue;
    if (isStop(token) || (isLink(token) && opensCommand(context, words, tokens.slice(at + 1)))) break;
    words.push(token);
  }
  while (isPadding(words.at(-1) ?? "")) words.pop();
  const rest = tokens.slice(at);
  return { words: addressed(context, words), rest: rest.every(isPadding) ? [] : rest };
}

function isInsideName({ lexicon, scene, story }: Context, tokens: readonly string[], at: number): boolean {
  const [before = "", token = "", after = ""] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!isPunctuation(token) && !CONJUNCTIONS.has(token)) return false;
  const isKnown = (joint: string): boolean =>
    lexicon.joints
      .get(joint)
      ?.some((id) => (story.rooms.has(id) ? scene.hasVisited(id) : scene.isVisible(id))) ?? false;
  if (isKnown(`${before} ${token} ${after}`)) return true;
  const goesOn = !lexicon.lines.has(after) && !lexicon.exitWords.has(after);
  return (
    (goesOn || after === "in") && ((token === "." && TITLES.has(before)) || isKnown(`${before} ${token} `))
  );
}

// After "and" or a comma comes either another thing or another command; "watch" could open both.
function opensCommand(context: Context, before: readonly string[], following: readonly string[]): boolean {
  const { lexicon } = context;
  const stop = following.findIndex((token) => isStop(token) || isLink(token));
  const phrase = (stop < 0 ? following : following.slice(0, stop)).filter((token) => token !== "please");
  const [next] = phrase;
  if (next === undefined || named(context, before).some(({ kind }) => kind === "character")) return false;
  const isVerb = lexicon.lines.has(next) || exitNamed(context, phrase) !== undefined;
  const isNoun = lexicon.things.has(next) || (!isVerb && FUNCTION_WORDS.has(next));
  if (isVerb !== isNoun) return isVerb;
  // The short question first: asking the long one at every comma would make a long list slow.
  if (understand(context, phrase).reading.kind !== "command") return false;
  return understand(context, [...before, "and", ...phrase]).reading.kind === "failure";
}

// "Porter, hello" and "porter, where is the key" are talk.
function addressed(context: Context, words: readonly string[]): readonly string[] {
  const comma = words.indexOf(",");
  if (comma < 1 || context.lexicon.lines.has(words[0] ?? "")) return words;
  const [name, speech] = [words.slice(0, comma), words.slice(comma + 1)];
  if (!named(context, name).some(({ kind }) => kind === "character")) return words;
  return /^(hello|hi)$/.test(speech.join(" "))
    ? ["talk", "to", ...name]
    : ["ask", ...name, "about", ...speech];
}
