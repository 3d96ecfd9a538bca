import { openPrompt, type Prompt, print } from "@labs/app-kit/terminal";
import type { Clue, Rules } from "@labs/bulls-core";
import { findConflict, parseReply, type Strategy, suggest } from "@labs/bulls-core/solver";
import { count, replyInWords, whyThis } from "../wording";
import { commandIn } from "./commands";
import { asUsage } from "./rule-flags";
import { describeRules, termsOf } from "./terms";

/** The clues after a step of the conversation, or null if the player has left. */
type Outcome = readonly Clue[] | null;

/** Guesses the player's secret. */
export async function solve(rules: Rules, strategy?: Strategy): Promise<void> {
  // Rules that are too large are refused before the player has thought of anything.
  asUsage(() => findConflict(rules, []));
  const { code, shape } = termsOf(rules);
  const prompt = openPrompt();
  print(`Think of ${shape}. ${describeRules(rules)}`);
  print('Answer with bulls and cows, such as "1 2" or "1A2B". "undo" takes a reply back.');

  let clues: Outcome = [];
  let found: Clue | undefined;
  while (clues && !found) {
    const conflict = findConflict(rules, clues);
    if (conflict) clues = await mend(prompt, rules, clues, conflict);
    else {
      found = clues.find(({ bulls }) => bulls === rules.length);
      if (found)
        print(
          `\nYour ${code} is ${found.guess}. That took ${count(clues.indexOf(found) + 1, "guess", "guesses")}.`,
        );
      else clues = await guessNext(prompt, rules, clues, strategy);
    }
  }
  if (!found) print("Thanks for playing.");
  prompt.close();
}

function guessNext(
  prompt: Prompt,
  rules: Rules,
  clues: readonly Clue[],
  strategy?: Strategy,
): Promise<Outcome> {
  const suggestion = suggest(rules, clues, { strategy });
  print(`\nGuess ${clues.length + 1}: ${suggestion.guess} (${whyThis(suggestion)})`);
  return askUntilAnswered(prompt, "Bulls and cows: ", clues, (line) =>
    withReply(rules, clues, clues.length, suggestion.guess, line),
  );
}

/** Names the replies that conflict, and lets the player correct one. */
function mend(
  prompt: Prompt,
  rules: Rules,
  clues: readonly Clue[],
  conflict: readonly Clue[],
): Promise<Outcome> {
  print(conflict.length === 1 ? "\nThis reply can't be true:" : "\nThese replies can't all be true:");
  for (const clue of conflict) print(`  ${clues.indexOf(clue) + 1}. ${clue.guess}: ${replyInWords(clue)}`);
  return askUntilAnswered(prompt, "Which one is wrong? ", clues, (line) => {
    const wrong =
      conflict.find((clue) => String(clues.indexOf(clue) + 1) === line.replace(/\.$/, "")) ??
      conflict.find(({ guess }) => guess === line);
    if (!wrong)
      return `Give one of the numbers ${conflict.map((clue) => clues.indexOf(clue) + 1).join(", ")}, or "undo"`;
    return askUntilAnswered(prompt, `Bulls and cows for ${wrong.guess}: `, clues, (reply) =>
      withReply(rules, clues, clues.indexOf(wrong), wrong.guess, reply),
    );
  });
}

/** The clues with a typed reply put in at an index, or else what is wrong with it. */
function withReply(
  rules: Rules,
  clues: readonly Clue[],
  index: number,
  guess: string,
  line: string,
): Clue[] | string {
  const reply = parseReply(line, rules);
  return reply.ok
    ? clues.toSpliced(index, 1, { guess, bulls: reply.bulls, cows: reply.cows })
    : reply.message;
}

/** Asks until `take` gives an outcome and not a complaint. "undo" and "quit" work at every question. */
async function askUntilAnswered(
  prompt: Prompt,
  question: string,
  clues: readonly Clue[],
  take: (line: string) => string | Outcome | Promise<Outcome>,
): Promise<Outcome> {
  for (;;) {
    const line = (await prompt.ask(question))?.trim();
    if (line === undefined || commandIn(line) === "quit") return null;
    const outcome = commandIn(line) === "undo" ? undo(clues) : await take(line);
    if (typeof outcome !== "string") return outcome;
    print(outcome);
  }
}

function undo(clues: readonly Clue[]): Clue[] | string {
  return clues.length > 0 ? clues.slice(0, -1) : "There is no reply to take back";
}
