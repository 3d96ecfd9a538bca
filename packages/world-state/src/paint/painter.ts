import type { Axes } from "../image/axes";
import type { Bitmap, Posn, Stroke, Text } from "../image/tree";

/** Takes the parts of a path, as a canvas does. */
export type Path = Pick<CanvasPath, "moveTo" | "lineTo" | "quadraticCurveTo" | "bezierCurveTo" | "closePath">;

/** A stroke as it is drawn: its width and dashes are in pixels. */
export interface Line extends Pick<Stroke, "cap" | "join" | "width"> {
  readonly dashes: number[];
  readonly dashOffset: number;
}

/**
 * Renderers take a short cut for lines up to one pixel wide, which leaves diagonals paler than Racket's.
 * A shade more turns it off.
 */
export const FINE_PIXEL = 1.001;

/** A back end. The walk hands it shapes from the bottom up, in the pixels of the whole image. */
export interface Painter {
  /** Keeps what follows inside a convex polygon, or lifts the limit. */
  clip(window: readonly Posn[] | undefined): void;
  /** Starts the path that the next `fill` or `stroke` draws. */
  begin(): Path;
  fill(color: string): void;
  stroke(color: string, line: Line): void;
  fillRectangle(x: number, y: number, width: number, height: number, color: string): void;
  strokeRectangle(x: number, y: number, width: number, height: number, color: string, line: Line): void;
  fillCircle(x: number, y: number, radius: number, color: string): void;
  text(text: Text, axes: Axes, x: number, y: number): void;
  bitmap(bitmap: Bitmap, axes: Axes, x: number, y: number): void;
}

export function tracePolygon(path: Path, corners: readonly Posn[]): void {
  for (const [at, { x, y }] of corners.entries()) path[at === 0 ? "moveTo" : "lineTo"](x, y);
  path.closePath();
}
