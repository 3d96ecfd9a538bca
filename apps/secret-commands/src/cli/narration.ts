import { print, printable, styled } from "@labs/app-kit/terminal";
import type { RunEvent } from "@labs/robot";
import { describeMove, describeStall } from "../wording";

/** Shows a run as it goes: the words side by side, and each move on a line of its own. */
export interface Narrator {
  onEvent(event: RunEvent): void;
  /** Ends a line of words, so that what follows starts a line. */
  endLine(): void;
}

/** A narrator that writes to stdout. */
export function createNarrator(): Narrator {
  const { stdout } = process;
  let column = 0;
  const endLine = (): void => {
    if (column > 0) print();
    column = 0;
  };
  return {
    endLine,
    onEvent(event): void {
      if (event.type === "word") {
        const word = printable(event.word);
        if (column + 1 + word.length >= (stdout.columns || 80)) endLine();
        const text = column > 0 ? ` ${word}` : word;
        stdout.write(text);
        column += text.length;
      } else if (event.type === "move") {
        endLine();
        stdout.write(`${styled(["bold", "blue"], describeMove(event.direction, event.seconds))}\n`);
      } else if (event.move.stalled) {
        stdout.write(`${styled("red", describeStall(event.move))}\n`);
      }
    },
  };
}
