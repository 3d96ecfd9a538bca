import { CLASSIC, MASTERMIND, type Rules } from "@labs/bulls-core";
import type { Strategy } from "@labs/bulls-core/solver";
import { allCodes, plainTree } from "../../packages/bulls-core/test/plain-solver";
import type { Benchmark } from "../figure";
import { milliseconds } from "../measure";
import { type Cost, cold } from "./cold";

const FIVE_BY_EIGHT: Rules = { ...MASTERMIND, length: 5, symbols: "12345678" };

const tree = (rules: Rules, strategy: Strategy, total: number, runs?: number): Cost =>
  cold(`buildTree(${JSON.stringify(rules)}, { strategy: "${strategy}" }).total`, total, runs);

function plainSeconds(rules: Rules, total: number): number {
  const job = (): void => {
    if (plainTree(allCodes(rules), "entropy").total !== total) throw new Error("The plain solver is wrong.");
  };
  return milliseconds(job) / 1000;
}

const benchmark: Benchmark = async function* () {
  // Taken first, since a child's peak can start from the size of its parent.
  const idle = { name: "an idle process", value: cold("null", null).megabytes };
  const classic = tree(CLASSIC, "entropy", 26_424, 7);
  const large = tree(FIVE_BY_EIGHT, "entropy", 179_863);
  const mastermind = tree(MASTERMIND, "optimal", 5625, 5);
  const optimum = tree(CLASSIC, "optimal", 26_274);
  const plain = { name: "plain solver, classic entropy tree", value: plainSeconds(CLASSIC, 26_424) };

  yield {
    name: "Classic entropy tree",
    unit: "s",
    value: classic.milliseconds / 1000,
    baseline: plain,
    target: { of: "ratio", atMost: 0.01 },
  };
  yield {
    name: "Mastermind 5×8 entropy tree",
    unit: "s",
    value: large.milliseconds / 1000,
    baseline: plain,
    target: { of: "value", atMost: 9 },
  };
  yield {
    name: "Mastermind 5×8 entropy tree, peak memory",
    unit: "MB",
    value: large.megabytes,
    baseline: idle,
    target: { of: "value", atMost: 500 },
  };
  yield {
    name: "Mastermind optimum (5,625)",
    unit: "s",
    value: mastermind.milliseconds / 1000,
    baseline: { name: "plain solver, Mastermind entropy tree", value: plainSeconds(MASTERMIND, 5722) },
    target: { of: "value", atMost: 0.5 },
  };
  yield {
    name: "Classic optimum (26,274), CPU time",
    unit: "s",
    value: optimum.cpuSeconds,
    baseline: plain,
    target: { of: "value", atMost: 60 },
  };
  yield {
    name: "Classic optimum, peak memory",
    unit: "MB",
    value: optimum.megabytes,
    baseline: idle,
    target: { of: "value", atMost: 1000 },
  };
};

export default benchmark;
