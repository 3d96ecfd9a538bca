import { createGame } from "@labs/bulls-core";
import { expect, test } from "vitest";
import { runApp, startOnTerminal } from "../../../test/support/apps";
import { describeWith } from "../../../test/support/needs";

const play = (args: string, ...lines: string[]) =>
  runApp("bulls", args.split(" "), { input: lines.join("\n") });

test("a hint costs no turn, and says how good it is", async () => {
  const { stdout } = await play("--secret 1958", "4089", "HINT");
  expect(stdout).toMatch(
    /2: HINT\nTry \d{4} \(proven optimal\)\. It is one of 1,260 possibilities\.\nEnter guess number 2:/,
  );
});

test.each([[["give up", "3087"]], [["/EXIT", "3087"]], [[]]])(
  "%j shows the secret that the seed drew, and exits with 0",
  async (lines) => {
    const { code, stdout } = await play("--seed 7", ...lines);
    expect(
      stdout.endsWith(`Thanks for playing.\nThe correct number was:  ${createGame({ seed: 7 }).secret}\n`),
    ).toBe(true);
    expect(code).toBe(0);
  },
);

test("help names the commands, and costs no turn", async () => {
  const { stdout } = await play("--secret 1958", "help");
  expect(stdout).toMatch(/1: help\n.*"hint" or "give up"\.\nEnter guess number 1:/);
});

test("--review judges each guess", async () => {
  const { stdout } = await play("--secret 7016 --review", "1234", "2345", "7016");
  expect(stdout).toContain(`1. 1234: 0 bulls and 1 cow
   Possibilities: 5,040 -> 1,440
   Information:   1.81 bits (2.77 expected)
   Best guess:    this one (2.77 expected, proven optimal)

2. 2345: 0 bulls and 0 cows, already ruled out by clue 1
`);
});

test("--evil dodges, and what it shows at the end fits its replies", async () => {
  const { stdout } = await play("--evil --length 1 --symbols 123 --max-guesses 2", "2", "1");
  expect(stdout).toContain("Sorry You ran out of guesses!!\nThe correct number was:  3\n");
});

test("the flags set the rules, and the welcome tells them", async () => {
  const { stdout } = await play("--length 3 --symbols 🐂🐄 --repeats --secret 🐄🐄🐂", "🐂🐄🐄", "🐄 🐄 🐂");
  expect(stdout).toContain("guess a 3-symbol code");
  expect(stdout).toContain("The symbols are 🐂🐄. They may repeat.");
  expect(stdout).toMatch(/Bulls = {2}1 {3}Cows = {2}2.*You Won/s);
});

test('a legal guess is never taken for a command, and "/hint" still is one', async () => {
  const { stdout } = await play("--symbols hintsa --secret thin", "hint", "/hint");
  expect(stdout).toMatch(/Bulls = {2}0 {3}Cows = {2}4\n.*\nTry /);
});

test("rules too large for the solver can be played, without hints", async () => {
  const { stdout } = await play("--length 10 --secret 0123456789", "hint", "0123456789");
  expect(stdout).toMatch(/There is no hint\. These rules have 3,628,800 codes.*You Won/s);
});

test.each([
  ["--secret 1183", "The secret should not contain repeating digits."],
  ["--length 11", "at most 10 with 10 symbols and no repeats"],
  ["--no-leading-zero --secret 0395", "should not start with 0"],
  ["--max-guesses 0", "whole number"],
  ["--evil --secret 1234", "cannot be used with"],
  ["--length 10 --review", "the solver takes at most"],
  ["--review solve", '--review is for playing, and not for "bulls solve".'],
  ["slove", 'There is no command "slove"'],
  ["tree entropy", "too many arguments"],
])("%s is wrong usage", async (args, message) => {
  expect(await play(args)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});

describeWith("socat", "on a terminal", () => {
  test("a game can be won", async () => {
    const bulls = startOnTerminal("bulls", ["--secret", "1958"]);
    await bulls.shows("Enter guess number 1: ");
    bulls.type("1958\r");
    expect(await bulls.ended).toMatchObject({ code: 0, stdout: expect.stringContaining("You Won!!") });
  });
});
