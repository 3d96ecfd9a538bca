import { runApp, seed } from "@labs/app-kit/terminal";
import { version } from "../../package.json";
import { addAuthorCommands } from "./author-commands";
import { playWorld } from "./player";
import { addProofCommands } from "./proof-commands";
import { openWorld } from "./world-file";

await runApp(
  { name: "zuul", version, description: "Play a text adventure, or write and test one." },
  (program) => {
    program
      .argument("[world]", 'a world file, or "classic" for the base game (default: the campus game)')
      .option("--seed <seed>", "decides all chance, so that a game can be repeated", seed)
      .action(async (name: string | undefined, options: { seed?: number | string }) => {
        await playWorld(await openWorld(name), options.seed);
      });
    addProofCommands(program);
    addAuthorCommands(program);
  },
);
