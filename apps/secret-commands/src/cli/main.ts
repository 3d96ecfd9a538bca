import { runApp } from "@labs/app-kit/terminal";
import { createSimulator } from "@labs/robot";
import { withRobot } from "@labs/robot/node";
import { version } from "../../package.json";
import { dryRun } from "./dry-run";
import { rehearse } from "./perform";
import { readMessage } from "./sources";

const description = "Reads a message aloud, and drives a robot by the commands hidden in it.";

await runApp({ name: "secret-commands", version, description }, (program) => {
  program
    .argument("[source]", "an http(s) address, a file, or - for stdin (default: a sample message)")
    .option("--dry-run", "print the moves and make none")
    .option("--mute", "print the words without speaking them")
    .action(async (source: string | undefined, flags: { dryRun?: true; mute?: true }) => {
      const text = await readMessage(source);
      if (flags.dryRun) return dryRun(text, undefined);
      await withRobot(
        createSimulator(),
        rehearse({ text, vocabulary: undefined, language: undefined, mute: !!flags.mute }),
      );
    });
});
