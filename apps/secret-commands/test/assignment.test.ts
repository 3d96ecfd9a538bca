import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { servePage } from "../../../packages/robot/test/support/web";
import { runApp, startProcess } from "../../../test/support/apps";
import { scratchFolder } from "../../../test/support/scratch";
import { SAMPLE } from "../src/sample";

const FOUR_LINES = `Turn left for 3 seconds
Turn right for 3 seconds
Move forward for 1 second
Move backward for 1 second
`;
const clean = (stdout) => ({ code: 0, stdout, stderr: "" });

test("the assignment's message gives exactly its four commands, from the sample and from a web page", async () => {
  expect(await runApp("secret-commands", ["--dry-run"])).toEqual(clean(FOUR_LINES));
  expect(await runApp("secret-commands", [await servePage(SAMPLE), "--dry-run"])).toEqual(clean(FOUR_LINES));
});

test("the program works for any file, and for stdin", async () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "page.HTM"), "<span title='left'>five</span> backward");
  expect(await runApp("secret-commands", ["page.HTM", "--dry-run"], { cwd })).toEqual(
    clean("Move backward for 5 seconds\n"),
  );
  expect(await runApp("secret-commands", ["--dry-run", "-"], { input: "Right!" })).toEqual(
    clean("Turn right for 1 second\n"),
  );
});

test("the robot gives each word, stopping to execute a command", async () => {
  const { code, stdout } = await runApp("secret-commands", ["--mute", "-"], { input: "Go LEFT, then rest." });
  expect(code).toBe(0);
  expect(stdout).toBe("go left\nTurn left for 1 second\nthen rest\nDone: 1 move, 0 stalls.\n");
});

test("the program of four functions, written on the library, makes the four moves", async () => {
  const example = fileURLToPath(new URL("../examples/secret-commands.ts", import.meta.url));
  const args = ["--import", "tsx", example, await servePage(SAMPLE)];
  // With no speaker on the PATH, the words are printed.
  const env = { PATH: scratchFolder(), TSX_TSCONFIG_PATH: "tsconfig.base.json" };
  const { code, stdout } = await startProcess(process.execPath, args, { env }).ended;
  expect(code).toBe(0);
  expect(stdout).toMatch(/^the\nthree\nbranches\n/);
  expect(stdout.match(/^Moved.*/gm)).toEqual([
    "Moved left for 3 s",
    "Moved right for 3 s",
    "Moved forward for 1 s",
    "Moved backward for 1 s",
  ]);
});
