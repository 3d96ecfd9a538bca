import type { GameEvent } from "../rules/events";
import { readCommand } from "./command";
import type { Context } from "./context";
import { pinOf } from "./naming";
import type { Reading } from "./reading";
import { corrected, suspectOf } from "./typos";

export interface Understanding {
  readonly reading: Reading;
  /** The words with their slips mended. */
  readonly words: readonly string[];
  /** What was corrected or assumed, which the player is told. */
  readonly notes: readonly GameEvent[];
}

const OPENING =
  /^(i (want|would like|need) to|id like to|(can|could|may) (i|you)|lets|let me|try to|i will|i|now|also|just|first) (please )?/;
const CLOSING = / (too|as well|again|now|first|instead|carefully|closely|quickly|slowly|gently)$/;
// "Back" adds nothing in "take it back" or "turn it back on", but it does in "the back" and "back door".
const BACK =
  /(?<!^\S+|\b(?:the|an?|my|your|his|its)) back(?=$| (?:on|off|up|down|in|into|out|from|to)\b)|(?<=^(?:take|get)) back(?= )/;

/** Reads one command generously: passes over chatter, mends typos, and fills in a noun that goes without saying. */
export function understand(context: Context, typed: readonly string[]): Understanding {
  const literal = understandWords(context, typed);
  if (literal.reading.kind !== "failure") return literal;
  const words = typed.join(" ").replace(OPENING, "").replace(CLOSING, "").replace(BACK, "").split(" ");
  if (typed.length <= words.length || typed.some((word) => word.startsWith("="))) return literal;
  const plain = understandWords(context, words);
  // "Can I restart?" must not throw a game away.
  return /^(quit|restart|restore)$/.test(plain.reading.verb ?? "") ? literal : plain;
}

function understandWords(context: Context, typed: readonly string[]): Understanding {
  let reading = readCommand(context, typed);
  let words = typed;
  const notes: GameEvent[] = [];
  if (reading.kind === "failure" && reading.because !== "go-where") {
    const correction = context.story.typos ? corrected(context, typed) : undefined;
    const suspect = suspectOf(context, typed);
    if (!correction) return { reading: suspect < 0 ? reading : { ...reading, at: suspect }, words, notes };
    ({ reading, words } = correction);
    for (const [at, text] of words.entries())
      if (text !== typed[at]) notes.push({ type: "corrected", text, topic: typed[at] });
  }
  for (let gaps = 0; gaps < 2 && reading.kind === "question" && reading.obvious !== undefined; gaps++) {
    notes.push({ type: "assumed", item: reading.obvious });
    reading = readCommand(context, [
      ...reading.question.before,
      pinOf(context, context.scene.item(reading.obvious)),
    ]);
  }
  return { reading, words, notes };
}
