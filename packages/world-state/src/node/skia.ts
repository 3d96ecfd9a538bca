import { createRequire } from "node:module";
import type * as Skia from "@napi-rs/canvas";
import { WorldError } from "../error";
import type { Picture } from "../image/tree";
import { paintOn } from "../paint/canvas";

let loaded: typeof Skia | undefined;

/** The native canvas, loaded at first use. */
export function skia(): typeof Skia {
  try {
    loaded ??= createRequire(import.meta.url)("@napi-rs/canvas") as typeof Skia;
    return loaded;
  } catch (cause) {
    const message =
      "Pixels in Node need the package @napi-rs/canvas, which did not load. Run: npm install @napi-rs/canvas";
    throw new WorldError("no-canvas", message, { cause });
  }
}

/** A blank canvas. Its context has all that the painter uses of a browser's. */
export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  return skia().createCanvas(width, height).getContext("2d") as unknown as CanvasRenderingContext2D;
}

/** A canvas of this size with the image on it. */
export function painted(image: Picture, width: number, height: number): Skia.Canvas {
  const context = newCanvas(width, height);
  paintOn(context, image, width, height, newCanvas);
  return context.canvas as unknown as Skia.Canvas;
}
