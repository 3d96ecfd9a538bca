import { print, warn } from "@labs/app-kit/terminal";
import { findNearMisses, plan, type Vocabulary } from "@labs/robot";
import { describeMove, describeNearMiss } from "../wording";

const MOST_WARNINGS = 20;
const LINES_A_WRITE = 4096;

/** Prints the moves of a message, and warns of words that only look like commands. */
export function dryRun(text: string, vocabulary: Vocabulary | undefined): void {
  const lines: string[] = [];
  for (const { direction, seconds } of plan(text, vocabulary)) {
    if (direction) lines.push(describeMove(direction, seconds));
    if (lines.length === LINES_A_WRITE) print(lines.splice(0).join("\n"));
  }
  if (lines.length > 0) print(lines.join("\n"));

  const warned = new Set<string>();
  for (const miss of findNearMisses(text, vocabulary)) {
    if (warned.has(miss.word)) continue;
    if (warned.size === MOST_WARNINGS) {
      warn("There are more near misses.");
      break;
    }
    warned.add(miss.word);
    warn(`Near miss: ${describeNearMiss(miss)}`);
  }
}
