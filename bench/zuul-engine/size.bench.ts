import type { Figure } from "../figure";
import { bundleKilobytes } from "../measure";

export default async function* (): AsyncIterable<Figure> {
  const whole = await bundleKilobytes('export * from "@labs/zuul-engine";');
  const playing = await bundleKilobytes(
    'export { play, restore, save, startGame } from "@labs/zuul-engine";',
  );
  yield {
    name: "Root entry with its dependencies, minified and gzipped",
    unit: "KB",
    value: whole.gzipped,
    baseline: { name: "without loadWorld", value: playing.gzipped },
    target: { of: "value", atMost: 60 },
  };
}
