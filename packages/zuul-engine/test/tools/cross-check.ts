import { inspect } from "@labs/zuul-engine";
import { check, solve } from "@labs/zuul-engine/tools";
import { storyOf } from "../../src/game/session";
import { Budget } from "../../src/tools/prover/budget";
import { Relevance } from "../../src/tools/prover/relevance";
import { Roaming } from "../../src/tools/prover/roam/roaming";
import { Space } from "../../src/tools/prover/space";
import { Survey } from "../../src/tools/prover/survey";
import { plainSearch, replayed } from "./plain-search";
import { randomWorld } from "./random-world";

const SAMPLES = 40;
const verdict = (truth: boolean) => (truth ? "yes" : "no");

/** Where the tools and a plain search differ on one random world, and what kind of world it was. */
export function crossCheck(seed: number, maxStates: number) {
  const made = randomWorld(seed);
  const truth = made && plainSearch(made.world, made.definition, seed, maxStates);
  if (!made || !truth) return { kind: "skipped", faults: [] };
  const { world } = made;
  const faults: string[] = [];
  const demand = (isRight: boolean, what: string) => isRight || faults.push(`seed ${seed}: ${what}`);

  const { winnable, walkthrough, canGetStuck, deadEnd, everySeed } = solve(world, { seed });
  demand(winnable === verdict(truth.winnable), `winnable is ${winnable}`);
  demand(canGetStuck === verdict(truth.canGetStuck), `canGetStuck is ${canGetStuck}`);
  if (walkthrough)
    demand(
      inspect(replayed(world, walkthrough, everySeed ? seed + 1 : seed)).status === "won",
      "the walkthrough does not win",
    );
  if (deadEnd) demand(truth.isDeadEnd(replayed(world, deadEnd, seed)), "the dead end is none");
  for (const { code, id, severity } of check(world)) {
    if (code === "unreachable-room") demand(!truth.rooms.has(id), `${id} can be reached`);
    if (code === "unwinnable" && severity === "error") demand(!truth.winnable, "check calls it unwinnable");
  }

  // `solve` exhausts a world this small before it needs the outlook or zones, so those are asked directly.
  const space = new Space(new Relevance(new Survey(storyOf(world, "test")), "strict"), new Budget(Infinity));
  const roaming = new Roaming(space, truth.start);
  const roamed = space.budget.run(roaming.run(), {});
  if (roamed === "safe") demand(!truth.canGetStuck, "zones call it safe");
  if (roamed === "unwinnable") demand(!truth.winnable, "zones call it unwinnable");
  const hopeful = truth.states.filter(({ canWin }) => canWin);
  for (const { state } of hopeful.filter((_, at) => at % Math.ceil(hopeful.length / SAMPLES) === 0)) {
    demand(space.outlook(state).mayWin, "the outlook misses a win");
    if (roamed === "unsafe") demand(!roaming.isDoomed(state), "zones miss a win");
  }
  const kind = truth.winnable ? (truth.canGetStuck ? "risky" : "safe") : "unwinnable";
  return { kind: roamed ? `${kind} by zones` : kind, faults: [...new Set(faults)] };
}
