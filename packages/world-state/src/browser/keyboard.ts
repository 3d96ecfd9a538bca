import type { WorldEvent } from "../world/events";

/** The keys whose name in Racket is not just the browser's in lower case, without "Arrow". */
const NAMES: Record<string, string> = {
  Enter: "\r",
  Backspace: "\b",
  Tab: "\t",
  Delete: "\u007f",
  PageUp: "prior",
  PageDown: "next",
  ContextMenu: "menu",
  PrintScreen: "snapshot",
  ScrollLock: "scroll",
};
const PLAIN =
  /^(?:Arrow)?(Left|Right|Up|Down|Home|End|Insert|Escape|Shift|Control|F\d+|Clear|Pause|Cancel|Help|Select|Execute|NumLock)$/;

function nameOf({ key, code, location }: KeyboardEvent): string | undefined {
  const typed = [...key].length === 1;
  if (code === "NumpadEnter") return "numpad-enter";
  const onPad = /^Numpad(?:(\d)|(Multiply|Add|Subtract|Decimal|Divide))$/.exec(code);
  if (typed) return onPad ? (onPad[2] ?? code).toLowerCase() : key;
  const plain = PLAIN.exec(key)?.[1]?.toLowerCase();
  return plain && location === KeyboardEvent.DOM_KEY_LOCATION_RIGHT ? `r${plain}` : (plain ?? NAMES[key]);
}

/** Sends the keys and wheel turns that the canvas gets while it has the focus, until the abort. */
export function listenToKeys(
  canvas: HTMLCanvasElement,
  send: (event: WorldEvent) => void,
  signal: AbortSignal,
): void {
  // By place on the keyboard, since Shift can change a key's name between press and release.
  const held = new Map<string, string>();
  const release = (place: string): void => {
    const key = held.get(place);
    held.delete(place);
    if (key) send({ type: "release", key });
  };
  const releaseAll = (): void => [...held.keys()].forEach(release);
  const press = (event: KeyboardEvent): void => {
    // macOS reports no releases while Command is down.
    if (event.metaKey) releaseAll();
    const key = nameOf(event);
    if (!key || event.metaKey) return;
    const place = event.code || key;
    // The browser keeps its shortcuts, and Tab remains the way out of the game.
    if (!(event.ctrlKey || event.altKey || /^(\t|f\d+|escape)$/.test(key))) event.preventDefault();
    if (held.get(place) !== key) release(place);
    held.set(place, key);
    send({ type: "key", key });
  };
  const turn = ({ deltaX, deltaY }: WheelEvent): void => {
    const sideways = Math.abs(deltaX) > Math.abs(deltaY);
    const way = sideways ? (deltaX < 0 ? "left" : "right") : deltaY < 0 ? "up" : "down";
    if (canvas.matches(":focus")) send({ type: "key", key: `wheel-${way}` });
  };
  canvas.addEventListener("keydown", press, { signal });
  canvas.addEventListener("keyup", (event) => release(event.code || nameOf(event) || ""), { signal });
  canvas.addEventListener("wheel", turn, { signal, passive: true });
  canvas.addEventListener("blur", releaseAll, { signal });
  addEventListener("blur", releaseAll, { signal });
}
