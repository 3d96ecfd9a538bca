import { print, progressBar, runJob, writeUserFile } from "@labs/app-kit/terminal";
import type { Rules } from "@labs/bulls-core";
import type { Strategy, Tree } from "@labs/bulls-core/solver";
import { count, figure } from "../wording";

const BAR_WIDTH = 40;

/** What the worker is to search. */
export interface TreeJob {
  readonly rules: Rules;
  readonly strategy: Strategy;
  readonly timeLimit?: number;
}

/** Reports on a strategy. The tree goes to a file beside the report, or for "-" to stdout in its place. */
export async function reportTree(job: TreeJob, jsonPath?: string): Promise<void> {
  const bar = progressBar("Searching");
  const worker = new URL("./tree-worker.js", import.meta.url);
  const tree = await runJob<Tree, number>(worker, job, (done) => bar.update(done)).finally(() => bar.close());
  if (jsonPath === "-") return print(JSON.stringify(tree));
  printSummary(tree);
  if (jsonPath === undefined) return;
  await writeUserFile(jsonPath, `${JSON.stringify(tree)}\n`);
  print(`\nWrote the tree to ${jsonPath}.`);
}

function printSummary({ strategy, total, worst, histogram, root }: Tree): void {
  const secrets = histogram.reduce((sum, found) => sum + found, 0);
  const most = Math.max(...histogram);
  print(`Strategy:    ${strategy}`);
  print(`Secrets:     ${figure(secrets)}`);
  print(`First guess: ${root.guess}`);
  print(`Total:       ${count(total, "guess", "guesses")}`);
  print(`Average:     ${(total / secrets).toFixed(4)}`);
  print(`Worst case:  ${worst}`);
  print("\nGuesses  Secrets");
  for (const [index, found] of histogram.entries()) {
    const bar = "#".repeat(Math.ceil((found / most) * BAR_WIDTH));
    print(`${String(index + 1).padStart(7)}  ${figure(found).padStart(7)}  ${bar}`.trimEnd());
  }
}
