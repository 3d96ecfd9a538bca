import { hasFont } from "../image/fonts";
import type { Text } from "../image/tree";
import { typeset } from "../image/typeset";
import { traceLetter } from "./glyphs";
import { machineFonts, quoted, underlineOf } from "./lettering";

/** Whether the machine has a font: then it makes no difference which other stands behind it. */
function isInstalled(context: CanvasRenderingContext2D, face: string): boolean {
  const [one, other] = ["serif", "monospace"].map((fallback) => {
    context.font = `20px ${quoted(face)},${fallback}`;
    return context.measureText("Wil").width;
  });
  return one === other && one !== 0;
}

/** Draws with the machine's fonts, squeezed or centred to fill the width that was measured. */
function fitted(context: CanvasRenderingContext2D, leaf: Text, text: string, x: number, width: number): void {
  context.font = `${leaf.bold ? "bold " : ""}${leaf.size}px ${machineFonts(leaf)}`;
  const natural = context.measureText(text).width;
  context.textAlign = "left";
  if (natural > 0) context.fillText(text, x + Math.max(0, width - natural) / 2, 0, width);
  // A machine with no fonts shows that something is missing.
  else context.fillRect(x + 1, -1, width - 2, 1);
}

/** Fills a text whose baseline starts at the origin. */
export function fillText(context: CanvasRenderingContext2D, leaf: Text): void {
  if (leaf.underline) context.fillRect(...underlineOf(leaf));
  if (!hasFont(leaf.family, leaf.bold) || (leaf.face && isInstalled(context, leaf.face))) {
    fitted(context, leaf, leaf.text, 0, leaf.width);
    return;
  }
  for (const { font, text, x, width, starts } of typeset(leaf.text, leaf)) {
    if (!font) {
      if (width > 0) fitted(context, leaf, text, x, width);
      continue;
    }
    // One path for each letter, since the cost of filling a path grows faster than its length.
    for (const [at, left] of starts.entries()) {
      context.beginPath();
      traceLetter(context, font, text.charAt(at), left, leaf.size);
      context.fill();
    }
  }
}
