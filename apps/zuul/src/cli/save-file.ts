import { statSync } from "node:fs";
import { extname, parse } from "node:path";
import { readUserText, writeUserFile } from "@labs/app-kit/terminal";
import { type Game, restore, save, type World } from "@labs/zuul-engine";

const MAX_BYTES = 20 * 2 ** 20;
const SUFFIX = ".save.json";

/** The file for `save NAME`, or for a bare `save` in this world. */
export function savePath(worldPath: string, name: string | undefined): string {
  if (name === undefined) return parse(worldPath).name + SUFFIX;
  return extname(name) === "" ? name + SUFFIX : name;
}

/** Writes a save, but never over a file that this game could not restore. */
export async function writeSave(path: string, game: Game): Promise<void> {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isFile() && existing.size > 0) {
    await readSave(path, game.world).catch((cause: unknown) => {
      throw new Error(`${path} is there already, and is not a save of this game. Try "save NAME".`, {
        cause,
      });
    });
  }
  await writeUserFile(path, `${save(game)}\n`);
}

export async function readSave(path: string, world: World): Promise<Game> {
  return restore(world, await readUserText(path, MAX_BYTES));
}
