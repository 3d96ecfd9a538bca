import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { runApp, startOnTerminal } from "../../../test/support/apps";
import { describeWith } from "../../../test/support/needs";
import { scratchFolder } from "../../../test/support/scratch";

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
const typed = (transcript: string) => `${transcript.match(/(?<=^> ).*/gm)?.join("\n")}\n`;

test("World of Zuul: the base game's five rooms and its messages come out exactly", async () => {
  const golden = read("fixtures/classic.txt");
  expect(await runApp("zuul", ["classic"], { input: typed(golden) })).toEqual({
    code: 0,
    stdout: golden,
    stderr: "",
  });
});

test("World of Zuul: the default world can be won, which is announced and ends the program", async () => {
  const { code, stdout } = await runApp("zuul", ["--seed", "1"], {
    input: `${typed(read("../worlds/campus.transcript"))}look\n`,
  });
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/\*\*\* You have won \*\*\*\nYou have (\d+) of \1 points.*\n$/),
  ]);
});

test("the end of input ends the game politely", async () => {
  const { code, stdout } = await runApp("zuul", ["classic"], { input: "west" });
  expect([code, stdout]).toEqual([
    0,
    expect.stringMatching(/Exits: east\n> \nThank you for playing\. Good bye\.\n$/),
  ]);
});

test("a world with mistakes is refused with file, line and column", async () => {
  const cwd = scratchFolder();
  writeFileSync(
    join(cwd, "bad.yaml"),
    "format: 1\ntitle: T\nstart: hal\nrooms:\n  hall:\n    description: here\n",
  );
  expect(await runApp("zuul", ["bad.yaml"], { cwd })).toEqual({
    code: 1,
    stdout: "",
    stderr: 'bad.yaml:3:8 "start" names "hal", which is not a room. Did you mean "hall"?\n',
  });
});

describe("save, restore and restart", () => {
  test("a game saved in one run goes on in the next", async () => {
    const cwd = scratchFolder();
    await runApp("zuul", ["classic"], { cwd, input: "west\nsave\neast\nsouth\nsave Mine\n" });
    expect(readdirSync(cwd).sort()).toEqual(["Mine.save.json", "classic.save.json"]);
    const { stdout } = await runApp("zuul", ["classic"], {
      cwd,
      input: "restore\nrestore Mine\nback\nrestart\n",
    });
    expect(stdout).toMatch(
      /Restored.*\nYou are in the campus pub.*Restored.*in a computing lab.*> back\nYou are outside.*> restart\n\nWelcome/s,
    );
  });

  test("a file that is no save is neither restored nor overwritten, and the game goes on", async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "notes.txt"), "mine");
    const { code, stdout, stderr } = await runApp("zuul", ["classic"], {
      cwd,
      input: "west\nrestore notes.txt\nsave notes.txt\nrestore\nlook\n",
    });
    expect(stderr).toMatch(/damaged.*\nnotes.txt is there already.*\nCould not read classic.save.json/);
    expect([code, readFileSync(join(cwd, "notes.txt"), "utf8")]).toEqual([0, "mine"]);
    expect(stdout).toContain("> look\nYou are in the campus pub.");
  });
});

describeWith("socat", "on a terminal", () => {
  test("text is wrapped between words, Tab completes, Up recalls and Ctrl-C leaves", async () => {
    const game = startOnTerminal("zuul", ["--seed", "1"]);
    await game.shows("Exits:");
    const [opening = ""] = game.output().split("Exits:");
    expect(Math.max(...opening.split(/\r?\n/).map(({ length }) => length))).toBeLessThan(80);
    await game.shows("> ");
    game.type("examine mem");
    await game.shows("examine mem");
    game.type("\t");
    await game.shows("examine memory ");
    game.type("\r");
    await game.shows(/FINAL.*> /s);
    game.type("\x1b[A\r");
    await game.shows(/FINAL.*FINAL/s);
    game.type("\x03");
    expect((await game.ended).code).toBe(130);
  });
});
