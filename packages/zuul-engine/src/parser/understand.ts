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

/** Reads one command generously: mends typos, and fills in a noun that goes without saying. */
export function understand(context: Context, typed: readonly string[]): Understanding {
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
