import { readdirSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { print, readUserText, styled, warn, writeUserFile } from "@labs/app-kit/terminal";
import { type World, ZuulError } from "@labs/zuul-engine";
import { type Difference, replayTranscript } from "@labs/zuul-engine/tools";
import { diffArrays } from "diff";
import type { WorldFile } from "./world-file";

const MAX_BYTES = 20 * 2 ** 20;
const SUFFIX = ".transcript";
// One wrong move puts every later reply out, and only the first few tell why.
const MAX_SHOWN = 5;
const MAX_EDITS = 500;

function transcriptsIn(folder: string, prefix = ""): string[] {
  return readdirSync(folder || ".")
    .filter((name) => name.startsWith(prefix) && name.toLowerCase().endsWith(SUFFIX))
    .sort()
    .map((name) => join(folder, name));
}

function find(worldPath: string, named: readonly string[]): string[] {
  const { dir, name } = parse(worldPath);
  const atLeastOne = (paths: string[], wanted: string): string[] => {
    if (paths.length > 0) return paths;
    throw new Error(`There is no ${wanted}. Write one with a "> command" on each line, then add --update.`);
  };
  if (named.length === 0) return atLeastOne(transcriptsIn(dir, `${name}.`), join(dir, name + SUFFIX));
  return named.flatMap((path) =>
    statSync(path, { throwIfNoEntry: false })?.isDirectory()
      ? atLeastOne(transcriptsIn(path), `${SUFFIX} file in ${path}`)
      : path,
  );
}

/** Replays each transcript, and fails if any differs or can't be read. */
export async function testTranscripts(
  file: WorldFile,
  named: readonly string[],
  update: boolean,
): Promise<void> {
  const paths = find(file.path, named);
  let failed = 0;
  for (const path of paths) {
    const passed = await testOne(file.world, path, update).catch((error: Error) => {
      warn(error instanceof ZuulError ? `${path}: ${error.message}` : error.message);
    });
    if (!passed) failed++;
  }
  if (failed > 0) throw new Error(`${failed} of ${paths.length} failed.`);
}

async function testOne(world: World, path: string, update: boolean): Promise<boolean> {
  const text = await readUserText(path, MAX_BYTES);
  const { differences, recorded } = replayTranscript(world, text);
  if (differences.length === 0) print(`${path}: passed`);
  else if (!update) {
    for (const difference of differences.slice(0, MAX_SHOWN)) show(path, difference);
    const count = differences.length === 1 ? "1 reply differs" : `${differences.length} replies differ`;
    print(`${path}: ${count}. If the game is right, record it with --update.`);
    return false;
  } else if (path === "-") print(recorded.trimEnd());
  else {
    await writeUserFile(path, text.includes("\r\n") ? recorded.replaceAll("\n", "\r\n") : recorded);
    print(`${path}: recorded`);
  }
  return true;
}

function show(path: string, { line, command, expected, actual }: Difference): void {
  const [before, after] = [expected ? expected.split("\n") : [], actual ? actual.split("\n") : []];
  const changes = diffArrays(before, after, { maxEditLength: MAX_EDITS }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  const rows = changes.flatMap(({ value, added, removed }) =>
    value.map((row) =>
      added ? styled("green", `+ ${row}`) : removed ? styled("red", `- ${row}`) : styled("dim", `  ${row}`),
    ),
  );
  const heading = styled("bold", `${path}:${line} ${command === null ? "the opening" : `> ${command}`}`);
  process.stdout.write(`${[heading, ...rows].join("\n")}\n\n`);
}
