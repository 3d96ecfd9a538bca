const WIDE = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Emoji_Presentation}]/u;
const graphemes = new Intl.Segmenter();

function columnsOf(text: string): number {
  return [...graphemes.segment(text)].reduce((sum, { segment }) => sum + (WIDE.test(segment) ? 2 : 1), 0);
}

/** Breaks lines between words. A word wider than the screen is left for the terminal to break. */
export function wrap(text: string, width: number): string {
  return text.replace(/.+/g, (line) => {
    let used = 0;
    return line.replace(/( *)([^ ]+)/g, (whole, gap: string, word: string) => {
      const fits = used === 0 || used + gap.length + columnsOf(word) <= width;
      used = (fits ? used + gap.length : 0) + columnsOf(word);
      return fits ? whole : `\n${word}`;
    });
  });
}
