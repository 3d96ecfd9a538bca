import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { toRgba } from "@labs/world-state/node";
import { createCanvas } from "@napi-rs/canvas";
import { looksAlike } from "../../packages/world-state/scripts/pixel-rule";
import type { Figure, Skipped } from "../figure";
import { percentile, race } from "../measure";
import { evaluateInChromium } from "./in-chromium";
import { COUNTS, drawByHand, SIDE, sceneOf } from "./scene";

function pixelsByHand(count: number): ReturnType<typeof toRgba> {
  const context = createCanvas(SIDE, SIDE).getContext("2d");
  drawByHand(context as unknown as CanvasRenderingContext2D, count);
  return context.getImageData(0, 0, SIDE, SIDE);
}

function againstHand(name: string, value: number, byHand: number): Figure {
  const baseline = { name: "hand-written canvas calls", value: byHand };
  return { name, unit: "ms", value, baseline, target: { of: "ratio", atMost: 1.25 } };
}

function againstRacket(name: string, value: number, count: number): Figure | Skipped {
  const program = fileURLToPath(new URL("scene.rkt", import.meta.url));
  const { status, stdout } = spawnSync("racket", [program, String(count)], { encoding: "utf8" });
  if (status !== 0) return { name, skipped: "needs Racket with 2htdp" };
  return { name, unit: "ms", value, baseline: { name: "Racket", value: Number(stdout) } };
}

export default async function* scene(): AsyncIterable<Figure | Skipped> {
  for (const count of COUNTS) {
    const name = `Build and paint ${count.toLocaleString("en")} shapes`;
    const inPage = await evaluateInChromium<Record<"images" | "byHand", number[]>>(
      "scene-page.ts",
      `measure(${count})`,
    );
    yield inPage
      ? againstHand(`${name}, Chromium`, percentile(inPage.images, 0.5), percentile(inPage.byHand, 0.5))
      : { name: `${name}, Chromium`, skipped: "needs Chromium" };

    if (!looksAlike(toRgba(sceneOf(count)), pixelsByHand(count))) throw new Error("The two pictures differ.");
    const inNode = race({ images: () => toRgba(sceneOf(count)), byHand: () => pixelsByHand(count) }, 41);
    yield againstHand(`${name}, Node`, inNode.images, inNode.byHand);
    yield againstRacket(`${name}, Node`, inNode.images, count);
  }
}
