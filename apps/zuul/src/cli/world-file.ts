import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { readUserFile } from "@labs/app-kit/terminal";
import { loadWorld, type Problem, type World, ZuulError } from "@labs/zuul-engine";

const MAX_BYTES = 5 * 2 ** 20;
const DEFAULT_WORLD = "campus";

/** A world, with the file that it came from. */
export interface WorldFile {
  readonly path: string;
  readonly bytes: Uint8Array;
  readonly world: World;
}

/** The file that an argument means: the user's own, or else a shipped world such as "classic". */
function worldPath(name: string | undefined): string {
  if (name !== undefined && (existsSync(name) || !/^[a-z]+$/.test(name))) return name;
  // This module runs from dist/cli.
  const shipped = fileURLToPath(new URL(`../../worlds/${name ?? DEFAULT_WORLD}.yaml`, import.meta.url));
  return name === undefined || existsSync(shipped) ? shipped : name;
}

/** A problem as editors and compilers write it. */
function located(path: string, { line, column, message }: Problem): string {
  return `${path}${line === undefined ? ":" : `:${line}:${column}`} ${message}`;
}

/** Loads the world that an argument means. The error has a line for each problem, and the ZuulError as its cause. */
export async function openWorld(name: string | undefined): Promise<WorldFile> {
  const path = worldPath(name);
  const bytes = await readUserFile(path, MAX_BYTES);
  try {
    return { path, bytes, world: loadWorld(bytes) };
  } catch (error) {
    if (!(error instanceof ZuulError)) throw error;
    throw new Error(error.problems.map((problem) => located(path, problem)).join("\n"), { cause: error });
  }
}
