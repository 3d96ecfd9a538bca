import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Buttons on a notice: what each is called, and what it does. */
type Actions = Readonly<Record<string, () => void>>;

const notices = new Map<string, Actions>();
let redraw: (() => void) | undefined;

/** Shows a notice at the top of the page until it is dismissed. The same text shows once. */
export function notify(text: string, actions: Actions = {}): void {
  notices.set(text, actions);
  redraw?.();
}

/** Takes a notice away. */
export function dismiss(text: string): void {
  notices.delete(text);
  redraw?.();
}

/** The live region that holds the notices. */
export function Notices(): JSX.Element {
  const [shown, setShown] = useState([...notices]);
  useEffect(() => {
    redraw = () => setShown([...notices]);
    redraw();
  }, []);
  return (
    <div class="notices" role="status">
      {shown.map(([text, actions]) => (
        <div class="notice" key={text}>
          <p>{text}</p>
          {Object.entries({ ...actions, Dismiss: () => dismiss(text) }).map(([label, act]) => (
            <button type="button" class="small" key={label} onClick={act}>
              {label}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
