/** The longest word that a vocabulary may hold, in UTF-16 units. */
export const LONGEST_WORD = 64;

const PUNCTUATION = /^\p{P}$/u;
const NOT_ASCII = /[^ -~]/;

/** Makes the function that brings a word into the form in which it is spoken and compared. */
export function createCleaner(language: string | undefined, leading: string): (word: string) => string {
  const marks = new Set(leading);
  // Only these languages lower-case a letter in their own way (I to ı), and asking by locale is slow.
  const locale = /^(tr|az)\b/i.exec(language ?? "")?.[1];
  return (word) => {
    const bare = word.slice(marks.size > 0 ? startOfWord(word, marks) : 0, endOfWord(word));
    return compose(locale ? bare.toLocaleLowerCase(locale) : bare.toLowerCase());
  };
}

/** The word in NFC, if it is short enough to be a command: sorting a long run of accents is quadratic. */
export function compose(word: string): string {
  return word.length <= 3 * LONGEST_WORD && NOT_ASCII.test(word) ? word.normalize() : word;
}

function startOfWord(word: string, marks: ReadonlySet<string>): number {
  let start = 0;
  for (const character of word) {
    if (!marks.has(character)) break;
    start += character.length;
  }
  return start;
}

// A regular expression that ends in `+$` would take quadratic time on a run of dots before a letter.
function endOfWord(word: string): number {
  let end = word.length;
  let known = -1;
  while (end > 0) {
    const unit = word.charCodeAt(end - 1);
    if (unit >= 0x61 && unit <= 0x7a) break;
    const size = (word.codePointAt(end - 2) ?? 0) > 0xffff ? 2 : 1;
    if (unit !== known && !PUNCTUATION.test(word.slice(end - size, end))) break;
    if (size === 1) known = unit;
    end -= size;
  }
  return end;
}
