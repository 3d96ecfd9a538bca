import { RobotError } from "../error";

const BINARY_TYPE =
  /^(image|audio|video|font)\/|^application\/(pdf|zip|gzip|msword|wasm|vnd\.(ms-|open|oasis))/;
const SIGNATURES: readonly (readonly [start: string, what: string])[] = [
  ["%PDF-", "PDF"],
  ["{\\rtf", "RTF"],
  ["PK\x03\x04", "zip, or an office document"],
  ["\xd0\xcf\x11\xe0", "an office document"],
  ["\x1f\x8b", "gzip"],
  ["\x89PNG", "a PNG picture"],
  ["\xff\xd8\xff", "a JPEG picture"],
  ["GIF87a", "a GIF picture"],
  ["GIF89a", "a GIF picture"],
];
const SAMPLE = 4096;

function notText(what: string): RobotError {
  return new RobotError("not-text", `The message is ${what}, not text. Give plain text or HTML.`);
}

/** Refuses a media type that is never text. */
export function checkMediaType(type: string): void {
  if (BINARY_TYPE.test(type)) throw notText(`a binary file (${type})`);
}

/** Refuses bytes that start as a known kind of file does. */
export function checkSignature(bytes: Uint8Array): void {
  const head = String.fromCharCode(...bytes.subarray(0, 8));
  const what = SIGNATURES.find(([start]) => head.startsWith(start))?.[1];
  if (what) throw notText(`a binary file (${what})`);
}

/** Refuses decoded text that holds what no writer types. */
export function checkCharacters(text: string): void {
  const sample = text.slice(0, SAMPLE);
  const strays = [...sample].filter(isStrayControl).length;
  if (text.includes("\0") || strays > 2 + sample.length * 0.04) throw notText("a binary file");
}

// Bell, backspace, the white space codes and escape all turn up in saved terminal output.
function isStrayControl(character: string): boolean {
  return character < "\x07" || (character > "\r" && character < " " && character !== "\x1b");
}
