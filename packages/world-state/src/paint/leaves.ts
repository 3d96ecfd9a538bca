import type { Axes } from "../image/axes";
import type { Leaf, Stroke } from "../image/tree";
import { isCircle, knotsOf, type Outlined } from "./outlines";
import type { Line, Painter } from "./painter";
import { trace } from "./trace";

/** The lengths of each style's dashes, in pen widths. */
const DASHES: Record<string, number[]> = {
  dot: [1],
  "short-dash": [2],
  "long-dash": [4],
  "dot-dash": [1, 4],
};

/** Racket gives lines of a pixel or less round ends and wider gaps. */
function lineOf({ width, style, cap, join }: Stroke, { penX, penY }: Axes): Line {
  const scaled = (width * (penX + penY)) / 2;
  const dashes =
    DASHES[style]?.flatMap((dash) => (scaled > 1 ? [dash * scaled, 2 * scaled] : [dash, 4])) ?? [];
  return {
    width: scaled || 1,
    cap: scaled > 1 ? cap : "round",
    join,
    dashes,
    dashOffset: style === "dot-dash" ? 4 : 2,
  };
}

/** Fills an upright rectangle or a circle in the back end's quicker way, and says whether the leaf was one. */
function fillQuickly(leaf: Outlined, axes: Axes, x: number, y: number, painter: Painter): boolean {
  const { a, b, c, d } = axes;
  if (leaf.kind === "rectangle" && a * b === 0 && c * d === 0) {
    const across = a * leaf.width + c * leaf.height;
    const down = b * leaf.width + d * leaf.height;
    painter.fillRectangle(
      x + Math.min(across, 0),
      y + Math.min(down, 0),
      Math.abs(across),
      Math.abs(down),
      leaf.ink.color,
    );
    return true;
  }
  if (leaf.kind !== "ellipse" || !isCircle(leaf, axes)) return false;
  const radius = leaf.radiusX * Math.sqrt(a * a + b * b);
  painter.fillCircle(x + a * leaf.x + c * leaf.y, y + b * leaf.x + d * leaf.y, radius, leaf.ink.color);
  return true;
}

/** Paints a leaf on axes whose origin is at (x, y). */
export function paintLeaf(leaf: Leaf, axes: Axes, x: number, y: number, painter: Painter): void {
  if (leaf.kind === "text") painter.text(leaf, axes, x, y);
  else if (leaf.kind === "bitmap") painter.bitmap(leaf, axes, x, y);
  else if (leaf.ink.stroke || !fillQuickly(leaf, axes, x, y, painter)) {
    const { color, stroke } = leaf.ink;
    trace(painter.begin(), knotsOf(leaf, axes, x, y), leaf.kind !== "curve", stroke);
    if (stroke) painter.stroke(color, lineOf(stroke, axes));
    else painter.fill(color);
  }
}
