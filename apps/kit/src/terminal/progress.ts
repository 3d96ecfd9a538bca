import { isDecorated, printable } from "./output";

const WIDTH = 24;
const REDRAW_MILLISECONDS = 80;
const CLEAR_LINE = "\r\u001b[K";

/** A one-line report on a long job. */
export interface ProgressBar {
  /** Shows the share that is done, from 0 to 1 or null if unknown, with a note beside it. */
  update(share: number | null, note?: string): void;
  /** Removes the bar. */
  close(): void;
}

/** A bar on stderr that shows only on a terminal. */
export function progressBar(label: string): ProgressBar {
  const { stderr } = process;
  let drawnAt = -Infinity;
  const close = (): void => {
    process.off("exit", close);
    if (drawnAt > -Infinity) stderr.write(CLEAR_LINE);
  };
  process.on("exit", close);
  return {
    update(share: number | null, note = ""): void {
      if (!isDecorated(stderr) || performance.now() - drawnAt < REDRAW_MILLISECONDS) return;
      drawnAt = performance.now();
      const line = printable(`${label} ${share === null ? "" : bar(share)}${note}`);
      stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
    },
    close,
  };
}

function bar(share: number): string {
  const done = Math.min(1, Math.max(0, share));
  return `${"█".repeat(Math.round(done * WIDTH)).padEnd(WIDTH, "░")} ${Math.floor(done * 100)}% `;
}
