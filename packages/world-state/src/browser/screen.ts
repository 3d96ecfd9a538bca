import { imageHeight, imageWidth } from "../image/measures";
import type { Image } from "../image/tree";
import type { Handlers } from "../world/handlers";
import { paintAt } from "./paint";
import type { RunOptions } from "./run";

/** The canvas of a run. */
export interface Screen {
  readonly canvas: HTMLCanvasElement;
  /** The scene's size. As in Racket, the first picture fixes it unless it is given. */
  width: number | undefined;
  height: number | undefined;
  show(image: Image): void;
  /** Removes the canvas, or hands it back if it is the caller's. */
  close(): void;
}

export function createScreen<S>(options: RunOptions, handlers: Handlers<S>): Screen {
  const canvas = options.canvas ?? document.createElement("canvas");
  const { style } = canvas;
  const { touchAction } = style;
  const takesKeys = handlers.onKey || handlers.onRelease;
  const added = Object.entries({
    role: takesKeys ? "application" : "img",
    "aria-label": options.name ?? "Game",
    tabindex: takesKeys && "0",
  }).filter((entry): entry is [string, string] => !!entry[1] && !canvas.hasAttribute(entry[0]));
  for (const [name, value] of added) canvas.setAttribute(name, value);
  // A finger then drags in the game and does not scroll the page.
  if (handlers.onMouse) style.touchAction = "none";
  if (!options.canvas) {
    style.maxWidth = "100%";
    style.background = "#fff";
    (options.parent ?? document.body ?? document.documentElement).append(canvas);
  }
  if (takesKeys && document.activeElement === document.body) canvas.focus({ preventScroll: true });

  let shown: Image | undefined;
  let zoom = 1;
  // A simulated page, as in a test of a component, may have no observer.
  const observer =
    globalThis.ResizeObserver &&
    new ResizeObserver(([entry]) => {
      // Without containment the box would follow the pixels. Who asks for "pixelated" wants them stretched.
      const follows = style.contain === "size" && getComputedStyle(canvas).imageRendering === "auto";
      const before = zoom;
      zoom = follows && entry && screen.width ? Math.max(1, entry.contentRect.width / screen.width) : 1;
      if (shown && zoom !== before) screen.show(shown);
    });
  observer?.observe(canvas);

  const screen: Screen = {
    canvas,
    width: options.width,
    height: options.height,
    show(image: Image): void {
      const { width = imageWidth(image), height = imageHeight(image) } = screen;
      Object.assign(screen, { width, height });
      // This is the canvas's natural size, whatever its density, so the page's own CSS can still resize it.
      style.containIntrinsicSize = `${width}px ${height}px`;
      style.aspectRatio = `${width} / ${height}`;
      if (style.getPropertyValue("contain-intrinsic-size")) style.contain = "size";
      paintAt(image, canvas, width, height, zoom);
      shown = image;
    },
    close(): void {
      observer?.disconnect();
      if (!options.canvas) canvas.remove();
      for (const [name] of added) canvas.removeAttribute(name);
      style.touchAction = touchAction;
    },
  };
  return screen;
}
