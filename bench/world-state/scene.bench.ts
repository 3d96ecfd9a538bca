import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { toRgba } from "@labs/world-state/node";
import { createCanvas } from "@napi-rs/canvas";
import { looksAlike } from "../../packages/world-state/scripts/pixel-rule";
import type { Figure, Skipped } from "../figure";
import { percentile, race } from "../measure";
import { evaluateInChromium } from "./in-chromium";
import { COUNTS, drawByHand, SCENES, type SceneName, SIDE, sceneOf } from "./scene";

function pixelsByHand(count: number): ReturnType<typeof toRgba> {
  const context = createCanvas(SIDE, SIDE).getContext("2d");
  drawByHand(context as unknown as CanvasRenderingContext2D, "shapes", count);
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

const titleOf = (scene: SceneName, count: number): string =>
  `Build and paint ${count.toLocaleString("en")} ${scene}`;

async function inChromium(scene: SceneName, count: number): Promise<Figure | Skipped> {
  const name = `${titleOf(scene, count)}, Chromium`;
  const times = await evaluateInChromium<Record<"images" | "byHand", number[]>>(
    "scene-page.ts",
    `measure("${scene}", ${count})`,
  );
  if (!times) return { name, skipped: "needs Chromium" };
  return againstHand(name, percentile(times.images, 0.5), percentile(times.byHand, 0.5));
}

export default async function* scene(): AsyncIterable<Figure | Skipped> {
  for (const count of COUNTS) {
    yield inChromium("shapes", count);
    const name = `${titleOf("shapes", count)}, Node`;
    const images = (): ReturnType<typeof toRgba> => toRgba(sceneOf("shapes", count));
    if (!looksAlike(images(), pixelsByHand(count))) throw new Error("The two pictures differ.");
    const inNode = race({ images, byHand: () => pixelsByHand(count) }, 41);
    yield againstHand(name, inNode.images, inNode.byHand);
    yield againstRacket(name, inNode.images, count);
  }
  for (const name of Object.keys(SCENES).slice(1)) yield inChromium(name as SceneName, 10_000);
}
