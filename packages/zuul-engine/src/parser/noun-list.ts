import type { Entity } from "../world/model";
import type { Context } from "./context";
import { fitOf } from "./likely";
import { without } from "./naming";
import { type Gap, type Miss, meaningOf } from "./noun-phrase";
import { EXCEPT, PREPOSITIONS } from "./vocabulary";

/** The words of a command from `start` up to `end`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Choice extends Span {
  readonly options: readonly Entity[];
  /** How many the phrase asked for, which the answer need not repeat. */
  readonly count?: number;
}

export interface Nouns {
  readonly things: readonly Entity[];
  readonly isGroup: boolean;
  /** Whether the verb suits any of them. */
  readonly isSensible: boolean;
  /** The first phrase that needs a question. */
  readonly choice?: Choice;
}

/** What the words in one gap mean: phrases joined by "and" or commas, less those after "except". */
export function nounsOf(
  context: Context,
  words: readonly string[],
  span: Span,
  gap: Gap,
): Nouns | (Miss & Partial<Span>) {
  let things: readonly Entity[] = [];
  let choice: Choice | undefined;
  let isGroup = false;
  let isExcepting = false;
  let start = span.start;
  for (let end = start; end <= span.end; end++) {
    const word = end < span.end ? (words[end] as string) : ",";
    if (word !== "," && word !== "and" && !EXCEPT.has(word)) continue;
    const phrase = words.slice(isExcepting && words[start] === "for" ? start + 1 : start, end);
    if (phrase.length > 0) {
      const others = isExcepting ? without(context.scene.scope(), things) : things;
      const meaning = meaningOf(context, phrase, isExcepting ? gapAmong(things) : gap, others);
      if ("because" in meaning) return { ...meaning, start, end };
      if (meaning.isAmbiguous) choice ??= { start, end, options: meaning.things, count: meaning.count };

      isGroup ||= meaning.isGroup || things.length > 0;
      if (!isExcepting)
        things = things.length === 0 ? meaning.things : [...new Set([...things, ...meaning.things])];
      else if (!choice) things = without(things, meaning.things);
    }
    isExcepting ||= EXCEPT.has(word);
    start = end + 1;
  }
  if (EXCEPT.has(words[span.end - 1] ?? "")) return { because: "not-understood" };
  if (things.length === 0) return { because: isGroup ? "nothing-to" : "not-seen" };
  const isSensible = things.some((thing) => fitOf(context, gap.kind, thing) > 0);
  if (!isSensible && meansAbsent(context, words[span.end - 1] ?? "", gap, things))
    return { because: "not-seen", end: span.end };
  if (gap.kind !== "contents" || choice) return { things, isGroup, isSensible, choice };
  const [holder] = things as [Entity];
  const contents = meaningOf(context, ["all"], { kind: "loose", source: holder }, []);
  return "because" in contents ? contents : { ...contents, isSensible };
}

// "Talk to goose" is meant for the goose, wherever it is, and not for the goose quill.
function meansAbsent(context: Context, noun: string, gap: Gap, things: readonly Entity[]): boolean {
  const { lexicon, scene } = context;
  const isOnlyDescribed = (thing: Entity): boolean => {
    const { words, heads } = lexicon.naming(thing);
    return words.includes(noun) && !heads.includes(noun) && !words.some((word) => PREPOSITIONS.has(word));
  };
  const isMeant = (thing: Entity): boolean =>
    lexicon.naming(thing).heads.includes(noun) &&
    fitOf(context, gap.kind, thing) > 0 &&
    !scene.isVisible(thing.id);
  return things.every(isOnlyDescribed) && (lexicon.things.get(noun) ?? []).some(isMeant);
}

function gapAmong(things: readonly Entity[]): Gap {
  const listed = new Set(things);
  return { kind: "thing", among: things, works: (thing) => listed.has(thing) };
}
