import { demand } from "../checks/arguments";
import { type Span, scan } from "./plan";
import { LONGEST_WORD } from "./spelling";
import { type Lexicon, lexiconOf, type Vocabulary } from "./vocabulary";

/** A word that does nothing, though its writer may have meant a command. */
export interface NearMiss extends Span {
  /** The word as {@link modifyWord} gives it. */
  readonly word: string;
  /** The move or number word inside it. */
  readonly meant: string;
}

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
// A hyphen or an apostrophe between letters makes one honest word, such as "left-handed".
const PIECE = /[\p{L}\p{M}\p{N}]+(?:[-‐‑'’][\p{L}\p{M}\p{N}]+)*/gu;

/**
 * Finds, lazily, the commands that are spoilt by a leading mark, a symbol, an invisible character
 * or a missing space, such as `"left`, `(forward` and `left,right`.
 * @example
 * ```ts
 * [...findNearMisses("go (forward)")]; // [{ word: "(forward", meant: "forward", start: 3, end: 12 }]
 * ```
 */
export function findNearMisses(text: string, vocabulary?: Vocabulary): Iterable<NearMiss> {
  demand(typeof text === "string", "findNearMisses: text", "a string", text);
  const lexicon = lexiconOf(vocabulary);
  return { [Symbol.iterator]: () => nearMisses(text, lexicon) };
}

function* nearMisses(text: string, lexicon: Lexicon): Generator<NearMiss> {
  const { meanings } = lexicon;
  const misses = scan(text, lexicon, ({ word }, start, end) => {
    if (meanings.has(word) || word.length > 3 * LONGEST_WORD || !/[^a-z]/.test(word)) return undefined;
    const meant = word
      .replace(INVISIBLE, "")
      .match(PIECE)
      ?.find((piece) => meanings.has(piece));
    return meant === undefined ? undefined : { word, meant, start, end };
  });
  for (const miss of misses) if (miss) yield miss;
}
