import { answerJob } from "@labs/app-kit/page-worker";
import { loadWorld } from "@labs/zuul-engine";
import { check, type Finding, type Solution, solve } from "@labs/zuul-engine/tools";

const TIME_LIMIT = 30;

// The findings come at once, so they go ahead of the proof as its progress.
answerJob<{ text: string; seed: number }, Solution, Finding[]>(({ text, seed }, report) => {
  const world = loadWorld(text);
  report(check(world));
  return solve(world, { seed, timeLimit: TIME_LIMIT });
});
