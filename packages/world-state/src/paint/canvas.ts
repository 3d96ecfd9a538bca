import type { Axes } from "../image/axes";
import { fromBase64 } from "../image/base64";
import type { Bitmap, Picture, Posn, Text } from "../image/tree";
import { fillText } from "./canvas-text";
import { textMatrix } from "./lettering";
import { FINE_PIXEL, type Line, type Painter, type Path, tracePolygon } from "./painter";
import { walk } from "./walk";

/** The platform's way to a blank canvas of at least one pixel each way. */
type NewCanvas = (width: number, height: number) => CanvasRenderingContext2D;

/** Up to this many shapes, true thin lines are worth taking twice as long. */
const MAX_FINE_SHAPES = 500;

const unpacked = new WeakMap<Bitmap, CanvasImageSource>();

function sourceOf(bitmap: Bitmap, newCanvas: NewCanvas): CanvasImageSource {
  const known = unpacked.get(bitmap);
  if (known) return known;
  const context = newCanvas(bitmap.width, bitmap.height);
  const pixels = context.createImageData(bitmap.width, bitmap.height);
  pixels.data.set(fromBase64(bitmap.pixels));
  context.putImageData(pixels, 0, 0);
  unpacked.set(bitmap, context.canvas);
  return context.canvas;
}

/** Setting a style costs a canvas as much as a small shape does, so this sets only what has changed. */
class CanvasPainter implements Painter {
  private fillColor = "";
  private strokeColor = "";
  private line: Line | undefined;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly newCanvas: NewCanvas,
    private readonly onePixel: number,
  ) {}

  private fillWith(color: string): CanvasRenderingContext2D {
    if (color !== this.fillColor) this.context.fillStyle = this.fillColor = color;
    return this.context;
  }

  clip(window: readonly Posn[] | undefined): void {
    this.context.restore();
    this.context.save();
    this.fillColor = this.strokeColor = "";
    this.line = undefined;
    if (!window) return;
    tracePolygon(this.begin(), window);
    this.context.clip();
  }

  begin(): Path {
    this.context.beginPath();
    return this.context;
  }

  fill(color: string): void {
    this.fillWith(color).fill();
  }

  private strokeWith(color: string, line: Line): CanvasRenderingContext2D {
    const { context, line: last } = this;
    if (color !== this.strokeColor) context.strokeStyle = this.strokeColor = color;
    if (line === last) return context;
    if (line.width !== last?.width) context.lineWidth = line.width === 1 ? this.onePixel : line.width;
    if (line.cap !== last?.cap) context.lineCap = line.cap;
    if (line.join !== last?.join) context.lineJoin = line.join;
    if (line.dashes.length > 0 || last?.dashes.length !== 0) {
      context.setLineDash(line.dashes);
      context.lineDashOffset = line.dashOffset;
    }
    this.line = line;
    return context;
  }

  stroke(color: string, line: Line): void {
    this.strokeWith(color, line).stroke();
  }

  strokeRectangle(x: number, y: number, width: number, height: number, color: string, line: Line): void {
    this.strokeWith(color, line).strokeRect(x, y, width, height);
  }

  fillRectangle(x: number, y: number, width: number, height: number, color: string): void {
    this.fillWith(color).fillRect(x, y, width, height);
  }

  fillCircle(x: number, y: number, radius: number, color: string): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.fill(color);
  }

  text(text: Text, axes: Axes, x: number, y: number): void {
    const context = this.fillWith(text.color);
    context.save();
    context.transform(...textMatrix(text, axes, x, y));
    fillText(context, text);
    context.restore();
  }

  bitmap(bitmap: Bitmap, { a, b, c, d }: Axes, x: number, y: number): void {
    const { context } = this;
    context.save();
    context.transform(a, b, c, d, x, y);
    context.drawImage(sourceOf(bitmap, this.newCanvas), 0, 0);
    context.restore();
  }
}

/** Paints an image on a surface of this size in the context's own units, and leaves its state as it was. */
export function paintOn(
  context: CanvasRenderingContext2D,
  image: Picture,
  width: number,
  height: number,
  newCanvas: NewCanvas,
  isFine: boolean = image.shape.count <= MAX_FINE_SHAPES,
): void {
  context.save();
  try {
    walk(image, width, height, new CanvasPainter(context, newCanvas, isFine ? FINE_PIXEL : 1));
  } finally {
    context.restore();
  }
}
