import type { MouseEventName, WorldEvent } from "../world/events";
import type { Screen } from "./screen";

/** Where the pointer is in scene pixels, whatever the canvas's CSS size, border and padding. */
function pointOf(
  { offsetX, offsetY }: PointerEvent,
  { canvas, width = 0, height = 0 }: Screen,
): [number, number] {
  const style = getComputedStyle(canvas);
  const pixels = (name: string): number => Number.parseFloat(style.getPropertyValue(name));
  const edge = (side: string): number =>
    style.boxSizing === "border-box" ? pixels(`padding-${side}`) + pixels(`border-${side}-width`) : 0;
  const across = pixels("width") - edge("left") - edge("right");
  const down = pixels("height") - edge("top") - edge("bottom");
  // In full screen the scene keeps its shape, between two bars.
  const fit = style.objectFit === "contain" ? Math.min(across / width, down / height) : 0;
  const along = (offset: number, box: number, scene: number): number => {
    const shown = fit * scene || box;
    return Math.floor(((offset - (box - shown) / 2) * scene) / shown || 0);
  };
  return [
    along(offsetX - pixels("padding-left"), across, width),
    along(offsetY - pixels("padding-top"), down, height),
  ];
}

/** Sends what mouse, pen and fingers do on the screen, until the abort. */
export function listenToPointers(
  screen: Screen,
  send: (event: WorldEvent) => void,
  signal: AbortSignal,
): void {
  const { canvas } = screen;
  const pressed = new Set<number>();
  let wasInside = false;

  function handle(pointer: PointerEvent): void {
    const { type, pointerId, button, buttons } = pointer;
    const { width = 0, height = 0 } = screen;
    const [x, y] = pointOf(pointer, screen);
    const [nearX, nearY] = [Math.max(0, Math.min(x, width)), Math.max(0, Math.min(y, height))];
    const within = x === nearX && y === nearY;
    const isInside = within && type !== "pointerleave";
    const report = (event: MouseEventName): void =>
      send(event === "leave" ? { type: "mouse", x, y, event } : { type: "mouse", x: nearX, y: nearY, event });
    // A second finger may tap, but only the first one moves the mouse.
    const leads = pointer.isPrimary || pointer.pointerType !== "touch";

    if (leads && isInside && !wasInside) report("enter");
    // While another button is held, the primary one's press and release come as moves.
    const isDown = type === "pointerdown" || (type === "pointermove" && buttons % 2 === 1);
    if (isDown && button === 0 && within) {
      pressed.add(pointerId);
      // With the capture, a drag that ends outside the canvas still gets its button-up.
      if (pointer.isTrusted) canvas.setPointerCapture(pointerId);
      report("button-down");
    } else if (!isDown && pressed.delete(pointerId)) report("button-up");
    else if (leads && isInside && type === "pointermove" && button < 1)
      report(pressed.has(pointerId) ? "drag" : "move");
    if (leads && wasInside && !isInside) report("leave");
    if (leads) wasInside = isInside;
  }

  for (const name of ["down", "move", "up", "cancel", "leave"] as const) {
    canvas.addEventListener(`pointer${name}`, handle, { signal });
  }
}
