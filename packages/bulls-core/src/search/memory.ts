import type { Code } from "../codes/space";

/** The most codes that the exact search takes, since a set's key has one UTF-16 unit for each. */
export const MAX_EXACT_CODES = 65_536;

/** A rough price of an entry besides its key, and what all may cost before they are forgotten, in bytes. */
const ENTRY_BYTES = 130;
const MAX_BYTES = 300e6;
/** So many arguments fit on any engine's stack. */
const KEY_CHUNK = 4096;

/** What is known of a set of secrets. Any code may be guessed, so it holds however the set was reached. */
export interface Known {
  readonly key: string;
  /** The set costs at least this, and exactly this once there is a guess. */
  floor: number;
  /** A best guess, or -1. */
  guess: Code;
  /** How many of the search's ever dearer bounds it has been given. */
  effort: number;
}

/** Bounds and costs by set. A key spells out the whole set: no hash collision can spoil a proof. */
export class Memory {
  private readonly sets = new Map<string, Known>();
  private bytes = 0;

  /** What is known of the secrets, or else a new record with this floor, which is not kept yet. */
  recall(secrets: readonly Code[], floor: number): Known {
    const key = keyOf(secrets);
    return this.sets.get(key) ?? { key, floor, guess: -1, effort: 0 };
  }

  /** Notes that effort is going into a set. Most sets never get any, and are not worth keeping. */
  invest(known: Known, effort: number): void {
    if (known.effort === 0) {
      this.bytes += ENTRY_BYTES + 2 * known.key.length;
      if (this.bytes > MAX_BYTES) {
        this.sets.clear();
        this.bytes = 0;
      }
      this.sets.set(known.key, known);
    }
    known.effort = effort;
  }
}

function keyOf(secrets: readonly Code[]): string {
  if (secrets.length <= KEY_CHUNK) return String.fromCharCode(...secrets);
  return keyOf(secrets.slice(0, KEY_CHUNK)) + keyOf(secrets.slice(KEY_CHUNK));
}
