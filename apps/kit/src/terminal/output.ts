import { styleText } from "node:util";

// Direction overrides are not control codes, but they too make a line read other than it is.
const UNPRINTABLE = /[^\P{Cc}\n\t]|[\u202A-\u202E\u2066-\u2069]/gu;

/** The text without the characters that would steer a terminal. Line feeds and tabs stay. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, "");
}

/** Writes a line of results to stdout. Any text is safe to pass. */
export function print(text = ""): void {
  process.stdout.write(`${printable(text)}\n`);
}

/** Writes a line about a problem to stderr. Any text is safe to pass. */
export function warn(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** Whether the stream is a terminal that may be given colours and moving parts. */
export function isDecorated(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

/** The text made printable, and styled if stdout takes colour. Write it to stdout yourself. */
export function styled(style: Parameters<typeof styleText>[0], text: string): string {
  return isDecorated(process.stdout) ? styleText(style, printable(text)) : printable(text);
}
