import { createReadStream } from "node:fs";
import { realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { tooLarge } from "../size-limit";
import { decoderFor } from "../text-decoder";

const CAUSES = new Map([
  ["ENOENT", "there is no such file or folder"],
  ["ENOTDIR", "a part of that path is not a folder"],
  ["EISDIR", "it is a folder"],
  ["EACCES", "permission is denied"],
  ["EPERM", "permission is denied"],
  ["ENOSPC", "the disk is full"],
  ["EROFS", "the disk is read-only"],
]);

function fileError(job: string, error: unknown): Error {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new Error(`Could not ${job}: ${CAUSES.get(code) ?? message}.`, { cause: error });
}

/** Reads a file that the user named, or stdin for "-", and gives up as soon as it passes `maxBytes`. */
export async function readUserFile(path: string, maxBytes: number): Promise<Uint8Array> {
  const name = path === "-" ? "The input" : path;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > maxBytes) break;
    }
  } catch (error) {
    throw fileError(`read ${path}`, error);
  }
  if (size > maxBytes) throw tooLarge(name, maxBytes);
  return Buffer.concat(chunks);
}

/** Reads a user's file as text, from UTF-8 or UTF-16, with or without a BOM. */
export async function readUserText(path: string, maxBytes: number): Promise<string> {
  const bytes = await readUserFile(path, maxBytes);
  return decoderFor(bytes).decode(bytes);
}

/** Writes a file whole or not at all: a failure leaves what was there before. */
export async function writeUserFile(path: string, content: string | Uint8Array): Promise<void> {
  // A rename would replace a link or a device, where the user means what stands behind it.
  const target = await realpath(path).catch(() => path);
  const existing = await stat(target).catch(() => undefined);
  const draft = `${target}.${process.pid}.tmp`;
  try {
    if (existing && !existing.isFile()) return await writeFile(target, content);
    await writeFile(draft, content, { flush: true, mode: existing?.mode });
    await rename(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw fileError(`write ${path}`, error);
  }
}
