import type { Axes } from "../image/axes";
import type { Ellipse, Leaf, Rectangle, Stroke } from "../image/tree";
import { aligned, Knots } from "./knots";
import { addOutline, isCircle, type Outlined } from "./outlines";
import type { Line, Painter } from "./painter";

/** The lengths of each style's dashes, in pen widths. */
const DASHES: Record<string, number[]> = {
  dot: [1],
  "short-dash": [2],
  "long-dash": [4],
  "dot-dash": [1, 4],
};
const THIN_LINE: Line = { width: 1, cap: "round", join: "miter", dashes: [], dashOffset: 0 };

const knots = /* @__PURE__ */ new Knots();

/** Racket gives lines of a pixel or less round ends and wider gaps. */
function lineOf({ width, style, cap, join }: Stroke, { penX, penY }: Axes): Line {
  if (width === 0 && style === "solid" && join === "miter") return THIN_LINE;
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

/** Paints a disc in the back end's quicker way, and says whether the ellipse was one. */
function paintDisc(ellipse: Ellipse, axes: Axes, x: number, y: number, painter: Painter): boolean {
  if (ellipse.ink.stroke || !isCircle(ellipse, axes)) return false;
  const { a, b, c, d } = axes;
  const radius = ellipse.radiusX * Math.sqrt(a * a + b * b);
  painter.fillCircle(
    x + a * ellipse.x + c * ellipse.y,
    y + b * ellipse.x + d * ellipse.y,
    radius,
    ellipse.ink.color,
  );
  return true;
}

/** Paints an upright rectangle in the back end's quicker way, and says whether it could. */
function paintUpright(rectangle: Rectangle, axes: Axes, x: number, y: number, painter: Painter): boolean {
  const { a, b, c, d } = axes;
  if (a * b !== 0 || c * d !== 0) return false;
  const { color, stroke } = rectangle.ink;
  const snap = stroke?.snap === true;
  const farX = x + a * rectangle.width + c * rectangle.height;
  const farY = y + b * rectangle.width + d * rectangle.height;
  const left = aligned(Math.min(x, farX), snap);
  const top = aligned(Math.min(y, farY), snap);
  const width = aligned(Math.max(x, farX), snap) - left;
  const height = aligned(Math.max(y, farY), snap) - top;
  if (!stroke) painter.fillRectangle(left, top, width, height, color);
  else if (stroke.style !== "solid" || width * height === 0) return false;
  else painter.strokeRectangle(left, top, width, height, color, lineOf(stroke, axes));
  return true;
}

function paintPath(leaf: Outlined, axes: Axes, x: number, y: number, painter: Painter): void {
  const { color, stroke } = leaf.ink;
  const isClosed = leaf.kind !== "curve";
  const snap = stroke?.snap === true;
  const line = stroke && lineOf(stroke, axes);
  knots.length = 0;
  addOutline(knots, leaf, axes, x, y);
  // A round pen that doesn't move leaves a dot in Racket, but nothing on a canvas.
  if (line?.cap === "round" && knots.isPoint()) {
    painter.fillCircle(aligned(knots.at(0).x, snap), aligned(knots.at(0).y, snap), line.width / 2, color);
    return;
  }
  const path = painter.begin();
  knots.trace(path, isClosed, stroke !== null && stroke.style !== "solid", snap);
  if (!line) painter.fill(color);
  else {
    if (isClosed) path.closePath();
    painter.stroke(color, line);
  }
}

/** Paints a leaf on axes whose origin is at (x, y). */
export function paintLeaf(leaf: Leaf, axes: Axes, x: number, y: number, painter: Painter): void {
  const { kind } = leaf;
  if (kind === "ellipse" && paintDisc(leaf, axes, x, y, painter)) return;
  if (kind === "rectangle" && paintUpright(leaf, axes, x, y, painter)) return;
  if (kind === "text") painter.text(leaf, axes, x, y);
  else if (kind === "bitmap") painter.bitmap(leaf, axes, x, y);
  else paintPath(leaf, axes, x, y, painter);
}
