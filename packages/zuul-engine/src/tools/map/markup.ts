// XML can't hold these at all, not even escaped.
const ILLEGAL = /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;
const WIDE =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Extended_Pictographic}]/u;
const LETTER = /\P{M}(?:\p{M}|\p{Emoji_Modifier}|\u200D\P{M})*/gu;
const MAX_LABEL = 300;

export function escaped(text: string): string {
  return text
    .replace(ILLEGAL, (character) => (character === "\n" ? character : " "))
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** An element. Its attributes are escaped here; its content must be markup already. */
export function tag(
  name: string,
  attributes: Record<string, string | number | undefined>,
  content = "",
): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return "";
    return ` ${key}="${typeof value === "number" ? Math.round(value * 10) / 10 : escaped(value)}"`;
  });
  return `<${name}${written.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}

// The viewer picks the font, so widths are generous guesses, in ems.
function widthOfLetter(letter: string): number {
  if (letter > "~") return WIDE.test(letter) ? 1.1 : 0.68;
  if (/[ iljtfrI.,:'!]/.test(letter)) return 0.36;
  return /[mwMW@%]/.test(letter) ? 0.96 : /[A-Z]/.test(letter) ? 0.74 : 0.61;
}

const lettersOf = (text: string): string[] =>
  text.slice(0, MAX_LABEL).replace(/\s+/g, " ").trim().match(LETTER) ?? [];

export function widthOf(text: string): number {
  return lettersOf(text).reduce((sum, letter) => sum + widthOfLetter(letter), 0);
}

/** The text in at most so many lines of a width in ems, with an ellipsis for what does not fit. */
export function linesOf(text: string, width: number, most: number): string[] {
  const lines: string[] = [];
  for (let rest = lettersOf(text); rest.length > 0 && lines.length < most; ) {
    let used = 0;
    let end = rest.findIndex((letter) => {
      used += widthOfLetter(letter);
      return used > width;
    });
    if (end < 0) return [...lines, rest.join("")];
    const isLast = lines.length === most - 1;
    const space = rest.lastIndexOf(" ", end);
    if (isLast) end--;
    else if (space > 0) end = space;
    lines.push(rest.slice(0, end).join("").trim() + (isLast ? "…" : ""));
    rest = rest.slice(rest[end] === " " ? end + 1 : end);
  }
  return lines;
}
