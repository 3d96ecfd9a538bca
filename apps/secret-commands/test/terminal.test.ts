import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { serve } from "../../../packages/robot/test/support/web";
import { binOf, runApp, startApp, startProcess } from "../../../test/support/apps";
import { scratchFolder } from "../../../test/support/scratch";

function folderWith(files) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  return cwd;
}
const app = (args, options) => runApp("secret-commands", args.split(" "), options);
const SPANISH = JSON.stringify({
  format: 1,
  language: "es",
  stripLeading: "¡",
  moves: { atrás: "backward" },
  numbers: { dos: 2 },
});

test("--dry-run warns on stderr of each near miss, once", async () => {
  const { code, stdout, stderr } = await app("--dry-run -", { input: '"left (forward) "left right' });
  expect([code, stdout]).toEqual([0, "Turn right for 1 second\n"]);
  expect(stderr).toMatch(/^Near miss: "left .* meant left.*\nNear miss: \(forward .*\n$/);
});

test("--words gives another language, from a file as Notepad saves it", async () => {
  const cwd = folderWith({ "es.json": Buffer.from(`\ufeff${SPANISH}\r\n`, "utf16le") });
  expect((await app("--words es.json --dry-run -", { cwd, input: "¡Dos ATRÁS! left" })).stdout).toBe(
    "Move backward for 2 seconds\n",
  );
});

test.skipIf(process.platform !== "linux")(
  "the voice speaks the vocabulary's language, or that of --lang",
  async () => {
    const cwd = folderWith({ "es.json": SPANISH });
    writeFileSync(join(cwd, "espeak-ng"), '#!/bin/sh\nread word; echo "$* $word" >> heard', { mode: 0o755 });
    const options = { cwd, env: { PATH: cwd }, input: "¡Hola!" };
    await app("--words es.json -", options);
    await app("--words es.json --lang es-419 -", options);
    await app("--mute -", options);
    expect(readFileSync(join(cwd, "heard"), "utf8")).toMatch(/^.*-v es hola\n.*-v es-419 hola\n$/);
  },
);

test("with no speaker it says so once, and prints the words without their control codes", async () => {
  const { code, stdout, stderr } = await app("--instant -", {
    input: "go \x1b[2Jon left",
    env: { PATH: scratchFolder() },
  });
  expect([code, stdout]).toEqual([0, "go [2jon left\nTurn left for 1 second\nDone: 1 move, 0 stalls.\n"]);
  expect(stderr).toMatch(/^No speech: .* is not installed\. [^\n]*\n$/);
});

test.each(["--mute --instant", "--dry-run"])("%s --trace draws the path in the --arena", async (flags) => {
  const cwd = folderWith({ "arena.json": '{ "format": 1, "width": 1000, "height": 600 }' });
  await app(`${flags} --arena arena.json --trace path.svg -`, { cwd, input: "nine forward one backward" });
  expect(readFileSync(join(cwd, "path.svg"), "utf8")).toContain('points="500,300 910,300 610,300"');
});

test("a stall is shown, and the run goes on", async () => {
  expect((await app("--mute --instant -", { input: "nine forward on" })).stdout).toBe(
    "nine forward\nMove forward for 9 seconds\nStalled after 4.7 seconds\non\nDone: 1 move, 1 stall.\n",
  );
});

test.skipIf(process.platform === "win32")("after Ctrl-C the trace holds the path so far", async () => {
  const cwd = folderWith({ "m.txt": "nine left left left" });
  const { child, shows, ended } = startApp("secret-commands", ["m.txt", "--mute", "--trace", "t.svg"], {
    cwd,
  });
  await shows("Turn left");
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ code: 130, stderr: "" });
  expect(readFileSync(join(cwd, "t.svg"), "utf8")).toContain("Moves: 1.");
});

test.skipIf(process.platform === "win32")("a pipe with no - gets the sample, and a hint", async () => {
  const args = ["-c", 'echo left | "$0" "$1" --mute --instant', process.execPath, binOf("secret-commands")];
  const { stdout, stderr } = await startProcess("sh", args).ended;
  expect([stdout, stderr]).toEqual([expect.stringContaining("4 moves"), expect.stringContaining("give -")]);
});

const TELLS = 'async move(way) { console.error(way); }, async stop() { console.error("stop"); }';

test.each([
  ["mine.mjs", `export default { ${TELLS} };`],
  ["mine.mjs", `export default async ({ port }) => port === "here" && { ${TELLS} };`],
  ["mine.mjs", `export default class { ${TELLS.replace("},", "}")} }`],
  ["never-lets-go.mjs", `setInterval(() => {}, 1000); export default { ${TELLS} };`],
  ["mine.cjs", `module.exports = { ${TELLS} };`],
])("--driver loads %s: %s", async (name, source) => {
  const cwd = folderWith({
    [name]: source,
    "w.json": '{ "moves": { "l": "left" }, "numbers": { "x": 0.01 } }',
  });
  const outcome = await app(`--driver ./${name} --port here --words w.json --mute -`, { cwd, input: "x l" });
  expect(outcome).toMatchObject({ code: 0, stderr: "stop\nleft\nstop\nstop\n" });
});

test("an empty message is not passed over in silence", async () => {
  expect(await app("- --dry-run", { input: "\n" })).toEqual({
    code: 0,
    stdout: "",
    stderr: "The message has no words.\n",
  });
});

test("a message that can't be read is named before the robot is touched", async () => {
  const cwd = folderWith({ "mine.mjs": `export default { ${TELLS} };` });
  const url = await serve((_, response) => response.writeHead(404).end("left"));
  expect(await app(`${url} --driver ./mine.mjs`, { cwd })).toEqual({
    code: 1,
    stdout: "",
    stderr: `${url} answered with HTTP 404 Not Found.\n`,
  });
});

test.each([
  ["gone.txt", 1, "no such file"],
  ["data:,left", 1, "http or https"],
  ["picture.png", 1, "binary"],
  ["big.txt", 1, "10 MB"],
  ["--words bad.json", 1, "bad.json: The vocabulary is not valid JSON"],
  ["--arena bad.json", 1, "bad.json: The arena"],
  ["--driver ./gone.js", 1, "no such file"],
  ["--driver ./empty.mjs", 1, "move() and stop()"],
  ["--driver scribbler --port ./gone", 1, "There is no serial port ./gone"],
  ["--driver roomba", 2, "Choose sim, scribbler"],
  ["--driver create2", 2, "needs --port"],
  ["--driver rosbridge", 2, "needs --port"],
  ["--driver rosbridge --port ./gone", 2, "ws://"],
  ["--port ./gone", 2, "--port does not go with --driver sim"],
  ["--driver create2 --trace t.svg", 2, "--trace does not go"],
  ["--lang=-wfile", 2, "language"],
])("%s exits with %i and one line that names the cause", async (args, code, cause) => {
  const cwd = folderWith({
    "picture.png": Buffer.from("\x89PNG", "latin1"),
    "bad.json": "{",
    "empty.mjs": "",
    "big.txt": "a".repeat(args === "big.txt" ? 11e6 : 0),
  });
  const outcome = await app(args, { cwd });
  expect(outcome).toEqual({ code, stdout: "", stderr: expect.stringContaining(cause) });
  expect(outcome.stderr).toMatch(/^.*\n$/);
});
