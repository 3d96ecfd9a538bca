import { Command, CommanderError } from "commander";
import { printable, warn } from "./output";

const EXIT = { success: 0, failure: 1, usage: 2, interrupted: 130 } as const;

/** Arguments that make no sense together or for this program. The app exits with 2. */
export class UsageError extends Error {}

interface About {
  readonly name: string;
  readonly version: string;
  readonly description: string;
}

/** Runs a terminal app: `define` adds its options and actions, and this sets messages and exit codes. */
export async function runApp(about: About, define: (program: Command) => void): Promise<void> {
  exitOnInterruptOrClosedOutput();
  const program = new Command(about.name)
    .description(about.description)
    .version(about.version)
    .enablePositionalOptions()
    .configureOutput({ outputError: (text, write) => write(printable(text)) })
    .exitOverride();
  define(program);
  try {
    await program.parseAsync();
  } catch (error) {
    process.exitCode = report(error);
  }
}

function report(error: unknown): number {
  // Commander has printed its own message by now.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.usage;
  warn(error instanceof Error ? error.message : String(error));
  return error instanceof UsageError ? EXIT.usage : EXIT.failure;
}

// A second listener has something to finish first, such as stopping a robot, and then ends the process.
function exitOnInterruptOrClosedOutput(): void {
  process.on("SIGINT", () => {
    if (process.listenerCount("SIGINT") === 1) process.exit(EXIT.interrupted);
  });
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (process.stdout.listenerCount("error") > 1) return;
    if (error.code === "EPIPE") process.exit(EXIT.success);
    warn(`Could not write the output: ${error.message}`);
    process.exit(EXIT.failure);
  });
  // With stderr closed there is nowhere left to report that.
  process.stderr.on("error", () => {});
}
