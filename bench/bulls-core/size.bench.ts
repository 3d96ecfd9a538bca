import type { Benchmark } from "../figure";
import { bundleKilobytes } from "../measure";

const benchmark: Benchmark = async function* () {
  const game = 'export * from "@labs/bulls-core";';
  const whole = await bundleKilobytes(`${game} export * from "@labs/bulls-core/solver";`);
  yield {
    name: "The game without the solver, gzipped",
    unit: "KB",
    value: (await bundleKilobytes(game)).gzipped,
    baseline: { name: "with the solver", value: whole.gzipped },
    target: { of: "value", atMost: 3 },
  };
};

export default benchmark;
