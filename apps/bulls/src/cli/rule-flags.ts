import { UsageError, wholeNumber } from "@labs/app-kit/terminal";
import { BullsError, MASTERMIND, type Rules, resolveRules } from "@labs/bulls-core";
import type { Command } from "commander";

interface RuleFlags {
  readonly mastermind?: boolean;
  readonly length?: number;
  readonly symbols?: string;
  readonly repeats?: boolean;
  readonly leadingZero?: boolean;
  readonly maxGuesses?: number | "none";
}

/** Adds the flags that say what a code is. */
export function withRuleFlags(command: Command): Command {
  return command
    .option("--mastermind", "start from Mastermind's rules: 4 of the digits 1 to 6, with repeats")
    .option("--length <n>", "symbols in a code (default: 4)", wholeNumber(1))
    .option("--symbols <text>", "what codes are made of: digits, letters or emoji (default: 0123456789)")
    .option("--repeats", "let a symbol repeat")
    .option("--no-leading-zero", "let no code start with 0");
}

/** Parses a number of guesses, or "none". */
export function guessLimit(text: string): number | "none" {
  return text === "none" ? text : wholeNumber(1)(text);
}

/** The rules that the flags give, whether they stand before the command or after it. */
export function rulesOf(command: Command): Rules {
  const [outer, own] = [command.parent?.opts<RuleFlags>(), command.opts<RuleFlags>()];
  const flags = { ...outer, ...own };
  const base = resolveRules(flags.mastermind ? MASTERMIND : {});
  const { length = base.length, symbols = base.symbols, repeats = base.repeats, maxGuesses } = flags;
  return asUsage(() =>
    resolveRules({
      length,
      symbols,
      repeats,
      leadingZero: own.leadingZero && (outer?.leadingZero ?? true),
      maxGuesses: maxGuesses === "none" ? null : maxGuesses,
    }),
  );
}

/** Runs a job on the user's arguments: what the library refuses is wrong usage. */
export function asUsage<Result>(job: () => Result): Result {
  try {
    return job();
  } catch (error) {
    throw error instanceof BullsError ? new UsageError(error.message) : error;
  }
}
