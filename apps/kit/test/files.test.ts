import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readUserFile, readUserText, writeUserFile } from "@labs/app-kit/terminal";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/scratch";

function fileWith(content: string | Uint8Array) {
  const path = join(scratchFolder(), "notes.txt");
  writeFileSync(path, content);
  return path;
}

test.each([
  ["UTF-8", Buffer.from("café")],
  ["UTF-8 with a BOM", Buffer.from("\ufeffcafé")],
  ["UTF-16LE", Buffer.from("café", "utf16le")],
  ["UTF-16LE with a BOM", Buffer.from("\ufeffcafé", "utf16le")],
  ["UTF-16BE with a BOM", Buffer.from("\ufeffcafé", "utf16le").swap16()],
])("a file in %s reads like a clean one", async (_, bytes) => {
  expect(await readUserText(fileWith(bytes), 100)).toBe("café");
});

test("a file at the limit is read, and one byte more is refused", async () => {
  expect(await readUserFile(fileWith("x".repeat(1e6)), 1e6)).toHaveLength(1e6);
  await expect(readUserFile(fileWith("x".repeat(1e6 + 1)), 1e6)).rejects.toThrow("limit of 1 MB");
});

test("a file that can't be read or written is named with the cause", async () => {
  const folder = scratchFolder();
  await expect(readUserFile(join(folder, "gone"), 9)).rejects.toThrow(/gone: there is no such file/);
  await expect(readUserFile(folder, 9)).rejects.toThrow("it is a folder");
  await expect(writeUserFile(join(folder, "a", "b"), "")).rejects.toThrow(
    /b: there is no such file or folder/,
  );
});

test.skipIf(process.platform === "win32")(
  "writing goes through a link and leaves no draft behind",
  async () => {
    const file = fileWith("old");
    symlinkSync(file, `${file}.link`);
    await writeUserFile(`${file}.link`, "new");
    expect(readFileSync(file, "utf8")).toBe("new");
    expect(lstatSync(`${file}.link`).isSymbolicLink()).toBe(true);
    expect(readdirSync(join(file, ".."))).toHaveLength(2);
  },
);
