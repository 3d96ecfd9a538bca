import { createSlot } from "@labs/app-kit/page";
import { useState } from "preact/hooks";

interface Stored<Value> {
  readonly key: string;
  /** What the player calls it. */
  readonly what: string;
  /** Makes the value for a first visit. */
  readonly fresh: () => Value;
  /** Checks what was stored, and throws with the cause if it can't be used. */
  readonly check: (stored: Value) => Value;
}

/** State that survives a reload, kept as JSON with a format. */
export function useStored<Value extends { readonly format: 1 }>({
  key,
  what,
  fresh,
  check,
}: Stored<Value>): [Value, (value: Value) => void] {
  const decode = (text: string): Value => {
    const stored: Value = JSON.parse(text) ?? {};
    if (stored.format > 1) throw new Error(`It has the newer format ${stored.format}.`);
    if (stored.format !== 1) throw new Error("It is not a saved game.");
    return check(stored);
  };
  const [slot] = useState(() =>
    createSlot<Value>({ key: `bulls:${key}`, what, encode: JSON.stringify, decode }),
  );
  const [value, setValue] = useState(() => slot.read() ?? fresh());
  const change = (next: Value): void => {
    setValue(next);
    slot.write(next);
  };
  return [value, change];
}
