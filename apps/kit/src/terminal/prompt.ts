import { type Completer, createInterface } from "node:readline";
import { Readable } from "node:stream";
import { decoderFor } from "../text-decoder";
import { print } from "./output";

/** A source of typed or piped lines. */
export interface Prompt {
  /** Shows the prompt and gives the next line, or null at the end of input. */
  ask(prompt: string): Promise<string | null>;
  /** Lets go of stdin, so that the process can end. */
  close(): void;
}

/** Opens stdin for questions: with history and completion on a terminal, with an echo from a pipe. */
export function openPrompt({ completer }: { completer?: Completer } = {}): Prompt {
  const { stdin, stdout } = process;
  const typed = stdin.isTTY === true;
  const reader = createInterface({
    input: typed ? stdin : Readable.from(decode(stdin)),
    output: stdout,
    terminal: typed && stdout.isTTY === true,
    completer,
    historySize: 1000,
    crlfDelay: Infinity,
  });
  // Made at once: lines that arrive before there is an iterator are lost.
  const lines = reader[Symbol.asyncIterator]();
  let ended = false;
  reader.on("close", () => {
    ended = true;
  });
  // While it edits a line, readline takes Ctrl-C as a key.
  reader.on("SIGINT", () => {
    print();
    process.emit("SIGINT", "SIGINT");
  });
  return {
    async ask(prompt: string): Promise<string | null> {
      reader.setPrompt(prompt);
      if (ended) stdout.write(prompt);
      else reader.prompt();
      const line = await lines.next();
      if (line.done) print();
      else if (!typed) print(line.value);
      return line.done ? null : line.value;
    },
    close(): void {
      reader.close();
      if (!typed) stdin.destroy();
    },
  };
}

async function* decode(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: ReturnType<typeof decoderFor> | undefined;
  try {
    for await (const chunk of input) {
      decoder ??= decoderFor(chunk);
      yield decoder.decode(chunk, { stream: true });
    }
  } catch {
    // Input that breaks off, as it does when the prompt is closed, has simply ended.
  }
}
