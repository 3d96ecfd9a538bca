import { CLASSIC, type Clue, score } from "@labs/bulls-core";
import { suggest } from "@labs/bulls-core/solver";
import { expect, test } from "vitest";
import { runApp } from "../../../test/support/apps";

const solve = (lines: string[], args = ["solve"]) => runApp("bulls", args, { input: lines.join("\n") });

/** The true replies to the guesses that the solver makes for a secret. */
function repliesFor(secret: string): string[] {
  const clues: Clue[] = [];
  while (clues.at(-1)?.guess !== secret) {
    const { guess } = suggest(CLASSIC, clues);
    clues.push({ guess, ...score(secret, guess) });
  }
  return clues.map(
    ({ bulls, cows }, at) => [`${bulls}A${cows}B`, `${bulls} ${cows}`, `${bulls}b${cows}c`][at % 3]!,
  );
}

test("it finds the player's number from replies in any spelling", async () => {
  const replies = repliesFor("7016");
  const { code, stdout } = await solve(["what?", "3 1", ...replies]);
  expect(stdout).toContain("Give the bulls and then the cows");
  expect(stdout).toContain("a cow has nowhere to go");
  expect(stdout).toContain(`Your number is 7016. That took ${replies.length} guesses.`);
  expect(code).toBe(0);
});

test("a guess that can't be the secret is labelled as a probe", async () => {
  expect((await solve(["3 0"])).stdout).toMatch(/Guess 2: \d{4} \(a probe: it can't be the secret/);
});

test("undo takes a reply back", async () => {
  const { stdout } = await solve(["undo", "0 0", "undo", ...repliesFor("7016")]);
  expect(stdout).toContain("There is no reply to take back");
  expect(stdout.match(/Guess 1: 0123/g)).toHaveLength(2);
  expect(stdout).toContain("Your number is 7016.");
});

test("replies that conflict are named, and one can be corrected", async () => {
  const { stdout } = await solve(["0 0", "0 0", "7", "2", "4 0"]);
  expect(stdout).toContain(`These replies can't all be true:
  1. 0123: 0 bulls and 0 cows
  2. 4567: 0 bulls and 0 cows
Which one is wrong? 7
Give one of the numbers 1, 2, or "undo"
Which one is wrong? 2
Bulls and cows for 4567: 4 0

Your number is 4567.`);
});

test("a win that contradicts a reply is not believed", async () => {
  const { stdout } = await solve(["3 0", "4 0"]);
  expect(stdout).toContain("can't all be true");
  expect(stdout).not.toContain("Your number is");
});

test("the rules' flags may stand on either side of the command", async () => {
  const { stdout } = await solve([], ["--no-leading-zero", "solve", "--length", "3", "--strategy", "first"]);
  expect(stdout).toContain("Guess 1: 102 (one of 648 possibilities)");
});
