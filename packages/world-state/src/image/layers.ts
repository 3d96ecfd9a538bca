import type { Clip, Pair, Picture, Shape, Sized } from "./tree";

function pair(top: Shape, topX: number, topY: number, bottom: Shape, bottomX: number, bottomY: number): Pair {
  return {
    kind: "pair",
    count: Math.min(top.count + bottom.count, Number.MAX_SAFE_INTEGER),
    top,
    topX: topX + 0,
    topY: topY + 0,
    bottom,
    bottomX: bottomX + 0,
    bottomY: bottomY + 0,
  };
}

const shouldRegroup = (added: Shape, near: Shape, far: Shape): boolean =>
  2 * added.count > near.count && far.count > added.count;

/**
 * One shape over another. Neighbours of like size are regrouped, as a binary counter carries, so a picture
 * built up in a loop stays shallow enough for `toEqual`, JSON and `structuredClone`.
 */
export function layered(
  top: Shape,
  topX: number,
  topY: number,
  bottom: Shape,
  bottomX: number,
  bottomY: number,
): Pair {
  if (bottom.kind === "pair" && shouldRegroup(top, bottom.top, bottom.bottom)) {
    const upper = pair(top, topX, topY, bottom.top, bottomX + bottom.topX, bottomY + bottom.topY);
    return layered(upper, 0, 0, bottom.bottom, bottomX + bottom.bottomX, bottomY + bottom.bottomY);
  }
  if (top.kind === "pair" && shouldRegroup(bottom, top.bottom, top.top)) {
    const lower = pair(top.bottom, topX + top.bottomX, topY + top.bottomY, bottom, bottomX, bottomY);
    return layered(top.top, topX + top.topX, topY + top.topY, lower, 0, 0);
  }
  return pair(top, topX, topY, bottom, bottomX, bottomY);
}

/** A shape at (x, y), seen through a window of this size at the origin. */
export function clipped(shape: Shape, x: number, y: number, { width, height }: Sized): Clip {
  return { kind: "clip", count: shape.count + 1, width, height, x: x + 0, y: y + 0, shape };
}

/** The window of a scene with one more shape in it, if the scene is a window of its own size. */
export function intoWindow(shape: Shape, x: number, y: number, scene: Picture): Clip | undefined {
  const window = scene.shape;
  if (window.kind !== "clip" || window.width !== scene.width || window.height !== scene.height)
    return undefined;
  return clipped(layered(shape, x, y, window.shape, window.x, window.y), 0, 0, scene);
}
