import { type Font, fontOf, UNITS_PER_EM } from "./fonts";
import type { Text } from "./tree";

type Style = Pick<Text, "family" | "bold" | "size">;

/** Characters that are drawn together: from one shipped font, or from the machine's when `font` is missing. */
export interface Run {
  readonly font: Font | undefined;
  readonly x: number;
  text: string;
  width: number;
  /** Where each character starts. */
  readonly starts: number[];
}

/** One character with the marks and joined emoji that belong to it, or a flag. */
const CLUSTER = /\p{RI}{2}|.(?:\u200d\p{So}|[\p{M}\p{EMod}\p{Cf}])*/gsu;

/** The width in ems of a character that no shipped font has. It must not depend on the machine. */
function foreignWidth(cluster: string): number {
  if (/^[\p{C}\p{M}](?<!\p{Cn}|\p{Co})/u.test(cluster)) return 0;
  if (/\p{EPres}|\ufe0f/u.test(cluster)) return 1.25;
  return /[\u2e80-\ud7af\uf900-\ufaff\uff01-\uff60\u{20000}-\u{3ffff}]/u.test(cluster) ? 1 : 0.6;
}

/** Lays a line out as Racket does: letter by letter, each a whole number of pixels wide. */
export function typeset(text: string, { family, bold, size }: Style): Run[] {
  const fonts = [fontOf(family, bold), fontOf("sans", bold)];
  const runs: Run[] = [];
  let x = 0;
  for (const cluster of text.match(CLUSTER) ?? []) {
    const font = cluster.length === 1 ? fonts.find(({ letters }) => letters.includes(cluster)) : undefined;
    const ems = font
      ? (font.advances[font.letters.indexOf(cluster)] as number) / UNITS_PER_EM
      : foreignWidth(cluster);
    const width = Math.round(ems * size);
    let run = runs.at(-1);
    // A space stays in a foreign run, so right-to-left words keep their order.
    if (!run || (run.font !== font && (run.font || cluster !== " "))) {
      run = { font, x, text: "", width: 0, starts: [] };
      runs.push(run);
    }
    run.text += cluster;
    run.width += width;
    run.starts.push(x);
    x += width;
  }
  return runs;
}
