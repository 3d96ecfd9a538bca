import { createHash } from "node:crypto";
import { once } from "node:events";
import { rm } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ignore } from "../run/waiting";

/**
 * Takes a lock among this computer's processes and gives the way to release it, or undefined if another
 * holds it. The lock is a local socket, so it dies with its process, as a plain file would not.
 */
export async function lock(name: string): Promise<(() => void) | undefined> {
  const id = `robot-${createHash("sha256").update(name).digest("hex").slice(0, 16)}`;
  const path = process.platform === "win32" ? `\\\\.\\pipe\\${id}` : join(tmpdir(), id);
  const release = await listenOn(path);
  if (release) return release;
  if (await answers(path)) return undefined;
  await rm(path, { force: true }).catch(ignore);
  // Where no lock can be had at all, as with a read-only folder, the robot can still be driven.
  return (await listenOn(path)) ?? ((await answers(path)) ? undefined : ignore);
}

function listenOn(path: string): Promise<(() => void) | undefined> {
  const server = createServer((caller) => caller.destroy()).unref();
  const release = (): void => void server.close();
  return once(server.listen({ path, readableAll: true, writableAll: true }), "listening").then(
    () => release,
    () => undefined,
  );
}

function answers(path: string): Promise<boolean> {
  const call = connect(path);
  return once(call, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => call.destroy());
}
