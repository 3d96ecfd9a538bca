import { writeUserFile } from "@labs/app-kit/terminal";
import { createSimulator, parseArena, traceToSvg, type Work } from "@labs/robot";
import { withRobot } from "@labs/robot/node";
import type { Flags } from "./flags";
import { readSettings } from "./sources";

/** Does the work on the simulator, and draws its path if that is asked for. */
export async function simulate(flags: Flags, work: Work<unknown>): Promise<void> {
  const arena = await readSettings(flags.arena, parseArena);
  const simulator = createSimulator({ arena, instant: flags.instant ?? flags.dryRun });
  await withRobot(simulator, async (options) => {
    try {
      await work(options);
    } finally {
      // Inside the work, since after Ctrl-C the process ends with it.
      if (flags.trace) await writeUserFile(flags.trace, traceToSvg(simulator));
    }
  });
}
