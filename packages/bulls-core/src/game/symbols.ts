let segmenter: Intl.Segmenter | undefined;

/** The graphemes of a text: what a reader takes for its characters. */
export function splitSymbols(text: string): string[] {
  // Making a segmenter takes longer than finding a hint, and ASCII needs none.
  if (/^[ -~]*$/.test(text)) return [...text];
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

// Keyboards differ in case, in width, in how they compose accents and in emoji variation selectors and keycaps.
const fold = (symbol: string): string =>
  symbol
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{VS}|\u20e3/gu, "");

/** The symbol that a player means by what they typed, if only one can be meant. */
export function matchSymbol(symbols: readonly string[], typed: string): string | undefined {
  if (symbols.includes(typed)) return typed;
  const alike = symbols.filter((symbol) => fold(symbol) === fold(typed));
  return alike.length === 1 ? alike[0] : undefined;
}
