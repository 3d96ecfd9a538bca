import type { Rgba } from "@labs/world-state/node";

const TOLERANCE = 24;
const ALLOWED_SHARE = 0.01;
const ALPHA = 3;

/** Calls back with each place of the 3 by 3 block around a pixel: its index, or -1 beyond the edge. */
function aroundPixel({ width, height }: Rgba, pixel: number, visit: (neighbour: number) => void): void {
  const [x, y] = [pixel % width, Math.floor(pixel / width)];
  for (let row = y - 1; row <= y + 1; row++) {
    for (let column = x - 1; column <= x + 1; column++) {
      visit(column < 0 || row < 0 || column >= width || row >= height ? -1 : row * width + column);
    }
  }
}

/** Red, green or blue as seen over white, or alpha itself, blurred with a 3 by 3 mean. */
function blurredChannel(image: Rgba, channel: number): Float64Array {
  const valueAt = (pixel: number): number => {
    const alpha = image.data[4 * pixel + ALPHA] ?? 0;
    return channel === ALPHA ? alpha : 255 + (((image.data[4 * pixel + channel] ?? 0) - 255) * alpha) / 255;
  };
  return new Float64Array(image.width * image.height).map((_, pixel) => {
    let sum = 0;
    aroundPixel(image, pixel, (neighbour) => {
      sum += valueAt(neighbour);
    });
    return sum / 9;
  });
}

/** Whether a value is well outside all that the other image shows within a pixel of it. */
function isStray(image: Rgba, pixel: number, own: Float64Array, other: Float64Array): boolean {
  const value = own[pixel] ?? 0;
  if (Math.abs(value - (other[pixel] ?? 0)) <= TOLERANCE) return false;
  let [low, high] = [Infinity, -Infinity];
  aroundPixel(image, pixel, (neighbour) => {
    if (neighbour < 0) return;
    low = Math.min(low, other[neighbour] ?? 0);
    high = Math.max(high, other[neighbour] ?? 0);
  });
  return value < low - TOLERANCE || value > high + TOLERANCE;
}

/** Whether two renderings show the same picture, forgiving how rasterisers smooth edges. */
export function looksAlike(a: Rgba, b: Rgba): boolean {
  if (a.width !== b.width || a.height !== b.height) return false;
  const strays = new Set<number>();
  for (let channel = 0; channel <= ALPHA; channel++) {
    const [first, second] = [blurredChannel(a, channel), blurredChannel(b, channel)];
    for (let pixel = 0; pixel < first.length; pixel++) {
      if (isStray(a, pixel, first, second) || isStray(a, pixel, second, first)) strays.add(pixel);
    }
  }
  return strays.size <= ALLOWED_SHARE * a.width * a.height;
}
