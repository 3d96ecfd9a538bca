import { answerJob } from "@labs/app-kit/page-worker";
import { loadWorld } from "@labs/zuul-engine";
import { check, type Finding, type Solution, solve } from "@labs/zuul-engine/tools";

/** The findings of `check`, which come at once, or how many commands `solve` has tried. */
export type Progress = Finding[] | number;

answerJob<{ text: string; seed: number }, Solution, Progress>(({ text, seed }, report) => {
  const world = loadWorld(text);
  report(check(world));
  return solve(world, { seed, onProgress: ({ tried }) => report(tried) });
});
