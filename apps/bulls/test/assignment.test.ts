import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { runApp } from "../../../test/support/apps";

const play = (secret: string, ...lines: string[]) =>
  runApp("bulls", ["--secret", secret], { input: lines.join("\n") });

test.each([
  ["sample-1.txt", "1958"],
  ["sample-2.txt", "7016"],
])("the assignment's %s comes out exactly, spaces and all", async (file, secret) => {
  const sample = readFileSync(new URL(`fixtures/${file}`, import.meta.url), "utf8");
  const typed = sample.match(/(?<=number \d+: )\d+/g)!;
  expect(await play(secret, ...typed)).toEqual({ code: 0, stdout: sample, stderr: "" });
});

test("repeating digits, a wrong length and other characters each get their own message and cost no turn", async () => {
  const { stdout } = await play("1958", "1183", "123", "12a4", "1958");
  expect(stdout).toContain(`Enter guess number 1: 1183
Your guess should not contain repeating digits
Enter guess number 1: 123
Your guess should contain 4 digits
Enter guess number 1: 12a4
Your guess should contain only the digits 0123456789
Enter guess number 1: 1958
Bulls =  4   Cows =  0
`);
});

test("0395 is legal, with spaces around or between its digits", async () => {
  expect((await play("0395", " 0 3 9 5 ")).stdout).toMatch(/Congratulations You Won!!\n$/);
});
