import type { Figure, Skipped } from "../figure";
import { evaluateInChromium } from "./in-chromium";

const name = "Slowest of 200 seeks in an hour of snake";

export default async function* seek(): AsyncIterable<Figure | Skipped> {
  const times = await evaluateInChromium<{ seek: number; replay: number }>("seek-page.ts", "measure(3600)");
  if (!times) return yield { name, skipped: "needs Chromium" };
  yield {
    name,
    unit: "ms",
    value: times.seek,
    baseline: { name: "replay from the start", value: times.replay },
    target: { of: "value", atMost: 16 },
  };
}
