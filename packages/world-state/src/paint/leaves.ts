import type { Axes } from "../image/axes";
import type { Leaf, Stroke } from "../image/tree";
import { keepsShape, trace } from "./outlines";
import type { Line, Painter } from "./painter";

/** The lengths of each style's dashes, in pen widths. */
const DASHES: Record<string, number[]> = {
  dot: [1],
  "short-dash": [2],
  "long-dash": [4],
  "dot-dash": [1, 4],
};

function lineOf({ width, style, cap, join }: Stroke, { penX, penY }: Axes): Line {
  const scaled = (width * (penX + penY)) / 2;
  const dashes =
    DASHES[style]?.flatMap((dash) => (scaled > 1 ? [dash * scaled, 2 * scaled] : [dash, 4])) ?? [];
  return { width: scaled || 1, cap, join, dashes, dashOffset: style === "dot-dash" ? 4 : 2 };
}

/** Paints a leaf on axes whose origin is at (x, y). Back ends have quicker ways for the commonest two. */
export function paintLeaf(leaf: Leaf, axes: Axes, x: number, y: number, painter: Painter): void {
  const { a, b, c, d } = axes;
  if (leaf.kind === "text") painter.text(leaf, axes, x, y);
  else if (leaf.kind === "bitmap") painter.bitmap(leaf, axes, x, y);
  else {
    const { color, stroke } = leaf.ink;
    if (!stroke && leaf.kind === "rectangle" && b === 0 && c === 0 && a > 0 && d > 0) {
      painter.fillRectangle(x, y, a * leaf.width, d * leaf.height, color);
    } else if (
      !stroke &&
      leaf.kind === "ellipse" &&
      leaf.sweep === 360 &&
      leaf.radiusX === leaf.radiusY &&
      keepsShape(axes)
    ) {
      const radius = leaf.radiusX * Math.sqrt(a * a + b * b);
      painter.fillCircle(x + a * leaf.x + c * leaf.y, y + b * leaf.x + d * leaf.y, radius, color);
    } else {
      trace(painter.begin(), leaf, axes, x, y);
      if (stroke) painter.stroke(color, lineOf(stroke, axes));
      else painter.fill(color);
    }
  }
}
