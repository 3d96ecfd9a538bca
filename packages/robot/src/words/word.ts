import { demand } from "../checks/arguments";
import { compose } from "./spelling";
import { lexiconOf, type Vocabulary } from "./vocabulary";

/**
 * The word in lower case and NFC, without any trailing punctuation. Leading punctuation stays,
 * unless the vocabulary strips it.
 * @example
 * ```ts
 * modifyWord("Backward."); // "backward"
 * ```
 */
export function modifyWord(word: string, vocabulary?: Vocabulary): string {
  demand(typeof word === "string", "modifyWord: word", "a string", word);
  return lexiconOf(unlessIndex(vocabulary)).clean(word);
}

/**
 * The value of a number word as {@link modifyWord} gives it, or 0 for any other word.
 * @example
 * ```ts
 * wordToNumber("three"); // 3
 * wordToNumber("ten"); // 0
 * ```
 */
export function wordToNumber(word: string, vocabulary?: Vocabulary): number {
  demand(typeof word === "string", "wordToNumber: word", "a string", word);
  const meaning = lexiconOf(unlessIndex(vocabulary)).meanings.get(compose(word));
  return typeof meaning === "number" ? meaning : 0;
}

// In JavaScript, `words.map(modifyWord)` passes an index as the second argument.
function unlessIndex(vocabulary: Vocabulary | undefined): Vocabulary | undefined {
  return typeof vocabulary === "number" ? undefined : vocabulary;
}
