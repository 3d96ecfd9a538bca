import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runApp } from "../../../test/support/apps";
import { scratchFolder } from "../../../test/support/scratch";

/** A folder with a new world in it. */
async function project() {
  const cwd = scratchFolder();
  const zuul = (...args: string[]) => runApp("zuul", args, { cwd });
  expect(await zuul("new")).toMatchObject({ code: 0, stderr: "" });
  const read = (name: string) => readFileSync(join(cwd, name), "utf8");
  const write = (name: string, content: string | Uint8Array) => writeFileSync(join(cwd, name), content);
  return { cwd, zuul, read, write };
}

test("a new world is won as its comment says, and passes check", async () => {
  const { cwd, zuul, read } = await project();
  const input = read("world.yaml").split("\n")[1]!.slice(1).replaceAll(",", "\n");
  expect((await runApp("zuul", ["world.yaml"], { cwd, input })).stdout).toContain("You have won");
  const checked = await zuul("check", "world.yaml");
  expect(checked.code).toBe(0);
  expect(checked.stdout).not.toMatch(/world\.yaml.*warning:/);
});

test("new never writes over a file, and names a missing folder", async () => {
  const { zuul, read, write } = await project();
  write("world.yaml", "mine");
  expect(await zuul("new")).toMatchObject({
    code: 1,
    stderr: "world.yaml is there already. Give another name.\n",
  });
  expect(read("world.yaml")).toBe("mine");
  expect((await zuul("new", "no/such.yaml")).stderr).toContain("there is no such file or folder");
});

test("map writes the same SVG to stdout or to a file", async () => {
  const { zuul, read } = await project();
  const { stdout } = await zuul("map", "world.yaml");
  expect(stdout).toMatch(/^<svg.*Gallery.*<\/svg>\n$/s);
  await zuul("map", "world.yaml", "-o", "map.svg");
  expect(read("map.svg")).toBe(stdout);
});

test.each(["map", "export"])("%s does not write over the world itself", async (command) => {
  const { zuul, read } = await project();
  expect(await zuul(command, "world.yaml", "-o", "./world.yaml")).toMatchObject({ code: 1 });
  expect(read("world.yaml")).toContain("title: The Lighthouse");
});

test("test records a transcript, passes it, and shows a diff when the world changes", async () => {
  const { zuul, read, write } = await project();
  expect((await zuul("test", "world.yaml")).stderr).toContain("There is no world.transcript");
  write("world.transcript", "> move mat\r\n");
  expect(await zuul("test", "world.yaml", "--update")).toMatchObject({ code: 0 });
  expect(read("world.transcript")).toContain("> move mat\r\nYou push the mat aside");
  expect(await zuul("test", "world.yaml")).toMatchObject({ code: 0, stdout: "world.transcript: passed\n" });
  write("world.yaml", read("world.yaml").replace("You push", "You kick"));
  const { code, stdout, stderr } = await zuul("test", "world.yaml");
  expect([code, stderr]).toEqual([1, "1 of 1 failed.\n"]);
  expect(stdout).toMatch(/^world\.transcript:\d+ > move mat\n- You push .*\n\+ You kick /);
});

test("test takes a folder, reads UTF-16, and leaves alone a file that is no transcript", async () => {
  const { cwd, zuul, read, write } = await project();
  mkdirSync(join(cwd, "tests"));
  write("tests/a.transcript", "My notes");
  write("tests/b.transcript", Buffer.from("\uFEFF> look\n", "utf16le"));
  const { code, stderr } = await zuul("test", "world.yaml", "tests", "--update");
  expect([code, read("tests/a.transcript")]).toEqual([1, "My notes"]);
  expect(stderr).toMatch(/a\.transcript: Line 1: .*\n1 of 2 failed/);
  expect(read("tests/b.transcript")).toContain("> look\nYou are on a shore");
});
