import { setImmediate } from "node:timers/promises";
import { draw } from "@labs/world-state";
import { toRgba } from "@labs/world-state/node";
import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Frame } from "./frames";

/** The palette index that lets the frame before show through. */
const UNCHANGED = 0;
const EXACT_COLORS = 160;
/** The longest that a GIF can show one frame, in hundredths of a second. */
const LONGEST_DELAY = 0xffff;

/** Each of the pixels' colours with its place in a palette, from 1, and that palette. */
function choosePalette(pixels: Uint32Array): { places: Map<number, number>; palette: number[][] } {
  const counts = new Map<number, number>();
  for (const pixel of pixels) counts.set(pixel, (counts.get(pixel) ?? 0) + 1);
  const colors = [...counts].sort((a, b) => b[1] - a[1]).map(([color]) => color);
  const bytes = new Uint8Array(Uint32Array.from(colors).buffer);
  // Quantising would tint the flat areas, so the commonest colours stay exact and only the edges share.
  const exact = colors.slice(0, EXACT_COLORS).map((_, at) => [...bytes.subarray(at * 4, at * 4 + 3)]);
  const rare = bytes.slice(exact.length * 4);
  const palette = [...exact, ...(rare.length > 0 ? quantize(rare, 255 - EXACT_COLORS) : [])];
  const nearest = applyPalette(rare, palette);
  const places = new Map(colors.map((color, at) => [color, 1 + (nearest[at - exact.length] ?? at)]));
  return { places, palette: [[0, 0, 0], ...palette] };
}

/** A frame as palette indexes. Only the pixels that changed take colours, which keeps the file small. */
function indexChanges(
  pixels: Uint32Array,
  before?: Uint32Array,
): { indexes: Uint8Array; palette: number[][] } {
  const isNew = (pixel: number, at: number): boolean => pixel !== before?.[at];
  const { places, palette } = choosePalette(pixels.filter(isNew));
  const indexes = pixels.map((pixel, at) => (isNew(pixel, at) && places.get(pixel)) || UNCHANGED);
  return { indexes: new Uint8Array(indexes), palette };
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
    const pixels = new Uint32Array(new Uint8Array(data).buffer);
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
