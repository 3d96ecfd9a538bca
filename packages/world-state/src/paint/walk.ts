import { type Axes, cornersOf, inside, project, UPRIGHT } from "../image/axes";
import { MAX_SHAPES, tooLarge } from "../image/limits";
import type { Picture, Shape } from "../image/tree";
import { paintLeaf } from "./leaves";
import type { Painter } from "./painter";
import { narrowed, type Window } from "./window";

interface Visit {
  readonly shape: Shape;
  readonly x: number;
  readonly y: number;
  readonly axes: Axes;
  readonly window: Window;
}

/** Refuses an image of too many shapes. Call it before taking any memory for the result. */
export function checkShapes(name: string, { shape }: Picture): void {
  if (shape.count > MAX_SHAPES) throw tooLarge(name, `the image has ${shape.count} shapes`, MAX_SHAPES);
}

function paintPinhole({ pinhole, width, height }: Picture, painter: Painter): void {
  if (!pinhole) return;
  painter.clip(undefined);
  for (const [color, shift] of [
    ["#ffffff80", 0],
    ["#00000080", -1],
  ] as const) {
    painter.fillRectangle(pinhole.x + shift, 0, 1, height, color);
    painter.fillRectangle(0, pinhole.y + shift, width, 1, color);
  }
}

/**
 * Hands a painter every visible leaf, from the bottom up, for a surface of this size. The walk keeps its own
 * stack and folds nested crops into one window, so neither it nor the painter minds how deep an image is.
 */
export function walk(image: Picture, width: number, height: number, painter: Painter): void {
  const surface: Window = cornersOf(width, height);
  const waiting: Visit[] = [{ shape: image.shape, x: 0, y: 0, axes: UPRIGHT, window: surface }];
  let applied = surface;
  for (let visit = waiting.pop(); visit; visit = waiting.pop()) {
    let { shape, x, y, axes, window } = visit;
    while (window.length > 2) {
      const { a, b, c, d } = axes;
      if (shape.kind === "pair") {
        const { top, topX, topY, bottomX, bottomY } = shape;
        waiting.push({ shape: top, x: x + a * topX + c * topY, y: y + b * topX + d * topY, axes, window });
        x += a * bottomX + c * bottomY;
        y += b * bottomX + d * bottomY;
        shape = shape.bottom;
      } else if (shape.kind === "clip" || shape.kind === "transform") {
        if (shape.kind === "transform") axes = inside(axes, shape);
        else window = throughClip(window, shape.width, shape.height, axes, x, y);
        x += a * shape.x + c * shape.y;
        y += b * shape.x + d * shape.y;
        shape = shape.shape;
      } else {
        if (window !== applied) painter.clip(window === surface ? undefined : window);
        applied = window;
        paintLeaf(shape, axes, x, y, painter);
        break;
      }
    }
  }
  paintPinhole(image, painter);
}

function throughClip(
  window: Window,
  width: number,
  height: number,
  axes: Axes,
  x: number,
  y: number,
): Window {
  if (width === 0 || height === 0) return [];
  const corners = cornersOf(width, height).map((corner) => project(axes, corner.x, corner.y, x, y));
  return narrowed(window, axes.mirrored ? corners.reverse() : corners);
}
