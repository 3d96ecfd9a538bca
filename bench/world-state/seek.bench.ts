import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { launchChromium } from "../../test/support/chromium";
import { findProgram } from "../../test/support/programs";
import type { Figure, Skipped } from "../figure";

const name = "Slowest of 200 seeks in an hour of snake";

export default async function* seek(): AsyncIterable<Figure | Skipped> {
  if (!findProgram("chromium")) return yield { name, skipped: "needs Chromium" };
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL("seek-page.ts", import.meta.url))],
    tsconfigRaw: {},
    bundle: true,
    globalName: "bench",
    write: false,
  });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: outputFiles[0]?.text });
    const times = await page.evaluate<{ seek: number; replay: number }>("bench.measure(3600)");
    yield {
      name,
      unit: "ms",
      value: times.seek,
      baseline: { name: "replay from the start", value: times.replay },
      target: { of: "value", atMost: 16 },
    };
  } finally {
    await browser.close();
  }
}
