import { positiveNumber, runApp, seed, UsageError } from "@labs/app-kit/terminal";
import { STRATEGIES, type Strategy } from "@labs/bulls-core/solver";
import { type Command, Option } from "commander";
import { version } from "../../package.json";
import { PLAY_HELP, type PlayFlags, play } from "./play";
import { guessLimit, rulesOf, withRuleFlags } from "./rule-flags";
import { solve } from "./solve";
import { reportTree } from "./tree";

interface TreeFlags {
  readonly strategy: Strategy;
  readonly timeLimit?: number;
  readonly json?: string | true;
}

const description = "Play Bulls and Cows, have it guess your number, or study a strategy.";

const strategyFlag = (): Option =>
  new Option("--strategy <name>", "how to choose guesses").choices(STRATEGIES);

await runApp({ name: "bulls", version, description }, (program) => {
  withRuleFlags(program)
    .option("--max-guesses <n>", 'guesses before the game is lost, or "none" (default: 10)', guessLimit)
    .option("--secret <code>", "the code to find")
    .option("--seed <seed>", "draw the same secret every time", seed)
    .addOption(
      new Option("--evil", "play a host that never commits to a secret").conflicts(["secret", "seed"]),
    )
    .option("--review", "afterwards, show how good each guess was")
    .addHelpText("after", `\n${PLAY_HELP}`)
    .hook("preSubcommand", refuseGameFlags)
    .action((flags: PlayFlags) => {
      const [stray] = program.args;
      if (stray !== undefined)
        throw new UsageError(`There is no command "${stray}". Try "solve", "tree" or --help.`);
      return play(rulesOf(program), flags);
    });

  withRuleFlags(program.command("solve").description("guess the number that you think of"))
    .addOption(strategyFlag())
    .action(({ strategy }: { strategy?: Strategy }, command: Command) => solve(rulesOf(command), strategy));

  withRuleFlags(program.command("tree").description("play a strategy against every secret, and report"))
    .addOption(strategyFlag().default("entropy"))
    .option("--time-limit <seconds>", "give up after this long", positiveNumber)
    .option("--json [file]", "write the tree to the file, or without one to stdout")
    .action(({ strategy, timeLimit, json }: TreeFlags, command: Command) =>
      reportTree({ rules: rulesOf(command), strategy, timeLimit }, json === true ? "-" : json),
    );

  // This lets the game name a mistyped command. It comes last, since commands inherit it when they are made.
  program.allowExcessArguments();
});

function refuseGameFlags(program: Command, command: Command): void {
  const stray = program.options.find(
    (option) =>
      !command.options.some(({ long }) => long === option.long) && option.attributeName() in program.opts(),
  );
  if (stray) throw new UsageError(`${stray.long} is for playing, and not for "bulls ${command.name()}".`);
}
