import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { launchChromium } from "../../test/support/chromium";
import { findProgram } from "../../test/support/programs";

/** The result of a call to an export of a file in this folder, in Chromium, or nothing without Chromium. */
export async function evaluateInChromium<Result>(file: string, call: string): Promise<Result | undefined> {
  if (!findProgram("chromium")) return undefined;
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(new URL(file, import.meta.url))],
    tsconfigRaw: {},
    bundle: true,
    globalName: "bench",
    write: false,
  });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: outputFiles[0]?.text });
    return await page.evaluate<Result>(`bench.${call}`);
  } finally {
    await browser.close();
  }
}
