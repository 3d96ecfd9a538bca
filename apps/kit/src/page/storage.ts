import { download } from "./files";
import { dismiss, notify } from "./notices";

/** How many unreadable values one slot keeps before it stops saving. */
const PLACES = 8;

/** One value in the browser's storage. Its methods never throw: trouble becomes a notice. */
export interface Slot<T> {
  /** The stored value, if there is one that can be read. */
  read(): T | undefined;
  /** Stores a value, but never over one that can't be read. */
  write(value: T): void;
}

interface SlotOptions<T> {
  readonly key: string;
  /** What the player calls it, such as "saved game". */
  readonly what: string;
  /** Makes the stored text, which must carry a format version. */
  readonly encode: (value: T) => string;
  /** Reads the stored text, and throws with the cause if it can't. */
  readonly decode: (text: string) => T;
}

/** A place in `localStorage`. A value that can't be read stays under its key, and the next key is used. */
export function createSlot<T>({ key, what, encode, decode }: SlotOptions<T>): Slot<T> {
  const keys = Array.from({ length: PLACES }, (_, index) => (index === 0 ? key : `${key}:${index}`));
  let own: { key: string; text: string | null } | undefined;
  let warned = false;

  function locate(): T | undefined {
    own = undefined;
    for (const place of keys) {
      const text = localStorage.getItem(place);
      if (text === null) own ??= { key: place, text };
      else {
        try {
          const value = decode(text);
          own = { key: place, text };
          return value;
        } catch (error) {
          offerUnreadable(place, text, `Your ${what} can't be read, so it is kept as it is.`, error);
        }
      }
    }
    return undefined;
  }

  function store(text: string): void {
    // Another tab, perhaps of a later version, may have written here since.
    if (!own || localStorage.getItem(own.key) !== own.text) locate();
    if (!own) throw new Error("Every place holds a value that can't be read.");
    localStorage.setItem(own.key, text);
    own = { key: own.key, text };
  }

  function guarded<R>(use: () => R): R | undefined {
    try {
      return use();
    } catch {
      if (!warned) notify(`This browser's storage is blocked or full, so your ${what} won't be kept.`);
      warned = true;
      return undefined;
    }
  }

  return { read: () => guarded(locate), write: (value) => guarded(() => store(encode(value))) };
}

function offerUnreadable(key: string, text: string, lead: string, error: unknown): void {
  const message = `${lead} ${error instanceof Error ? error.message : ""}`;
  notify(message, {
    Download: () => download(`${key.replace(/\W+/g, "-")}.txt`, text, "text/plain"),
    Delete: () => {
      localStorage.removeItem(key);
      dismiss(message);
    },
  });
}
