import { setImmediate } from "node:timers/promises";
import { draw } from "@labs/world-state";
import { toRgba } from "@labs/world-state/node";
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Frame } from "./frames";

/** The palette index that lets the frame before show through. */
const UNCHANGED = 0;
/** The longest that a GIF can show one frame, in hundredths of a second. */
const LONGEST_DELAY = 0xffff;

/** A frame as palette indexes. Only the pixels that changed take colours, which keeps the file small. */
function indexChanges(
  pixels: Uint32Array,
  before?: Uint32Array,
): { indexes: Uint8Array; palette: number[][] } {
  const isNew = (pixel: number, at: number): boolean => pixel !== before?.[at];
  const changed = new Uint8Array(pixels.filter(isNew).buffer);
  const colors = changed.length > 0 ? quantize(changed, 255) : [];
  const found = applyPalette(changed, colors.length > 0 ? colors : [[0, 0, 0]]);
  const indexes = new Uint8Array(pixels.length);
  let next = 0;
  pixels.forEach((pixel, at) => {
    if (isNew(pixel, at)) indexes[at] = (found[next++] ?? 0) + 1;
  });
  return { indexes, palette: [[0, 0, 0], ...colors] };
}

/** An animation that loops. The frames must be opaque and of one size. */
export async function encodeGif(
  frames: readonly Frame[],
  onProgress: (done: number) => void,
): Promise<Uint8Array> {
  const gif = GIFEncoder();
  let before: Uint32Array | undefined;
  let owed = 0;
  for (const [index, { world, seconds }] of frames.entries()) {
    const { width, height, data } = toRgba(draw(world));
    const pixels = new Uint32Array(Uint8Array.from(data).buffer);
    const { indexes, palette } = indexChanges(pixels, before);
    before = pixels;
    // Delays are whole hundredths of a second, so the rest is carried over to keep the run's speed.
    owed += seconds * 100;
    const delay = Math.min(Math.round(owed), LONGEST_DELAY);
    owed -= delay;
    gif.writeFrame(indexes, width, height, {
      palette,
      delay: delay * 10,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
    onProgress(index + 1);
    // The canvas's memory is freed, and Ctrl-C is heard, only between turns of the event loop.
    await setImmediate();
  }
  gif.finish();
  return gif.bytes();
}
