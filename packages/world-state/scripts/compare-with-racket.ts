// Compares random image expressions with an installed Racket and prints those that differ.
// Usage: tsx packages/world-state/scripts/compare-with-racket.ts [COUNT] [SEED] [DEPTH]
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import * as library from "@labs/world-state/image";
import { loadBitmap, saveImage, toRgba } from "@labs/world-state/node";
import fc from "fast-check";
import { type Expression, evaluate } from "./expression";
import { looksAlike } from "./pixel-rule";
import { randomExpression } from "./random-expression";

interface Answer {
  readonly error?: string;
  readonly width: number;
  readonly height: number;
  readonly baseline: number;
  readonly pinhole: [number, number] | null;
}

const [count = 1000, seed = 1, depth = 3] = process.argv.slice(2).map(Number);
const folder = mkdtempSync(join(tmpdir(), "racket-"));

async function differenceOf(
  expression: Expression,
  answer: Answer,
  index: number,
): Promise<string | undefined> {
  let image: library.Image;
  try {
    image = evaluate(expression, library) as library.Image;
  } catch (error) {
    return answer.error ? undefined : `refused ${error}`;
  }
  if (answer.error) return `accepted ${answer.error.split("\n")[0]}`;
  const measures = [library.imageWidth(image), library.imageHeight(image), library.imageBaseline(image)];
  const expected = [answer.width, answer.height, answer.baseline];
  if (String(measures) !== String(expected)) return `size ${measures} for ${expected}`;
  const pinhole = [library.pinholeX(image), library.pinholeY(image)];
  const isOff = pinhole.some(
    (value, axis) => Math.abs((value ?? 1e9) - (answer.pinhole?.[axis] ?? 1e9)) > 0.01,
  );
  if (isOff) return `pinhole ${pinhole} for ${answer.pinhole}`;
  const file = join(folder, `${index}.png`);
  if (!existsSync(file) || looksAlike(toRgba(image), toRgba(await loadBitmap(file)))) return undefined;
  saveImage(image, join(folder, `${index}-ours.png`));
  return `pixels ${file}`;
}

const expressions = fc.sample(randomExpression(depth), { numRuns: count, seed });
const answers = execFileSync("racket", [fileURLToPath(new URL("evaluate.rkt", import.meta.url)), folder], {
  input: expressions.map((expression) => JSON.stringify(expression)).join("\n"),
  encoding: "utf8",
  maxBuffer: 2 ** 30,
}).split("\n");

let differing = 0;
for (const [index, expression] of expressions.entries()) {
  const difference = await differenceOf(expression, JSON.parse(answers[index] ?? ""), index);
  if (!difference) continue;
  differing++;
  console.log(`${difference}\t${JSON.stringify(expression)}`);
}
console.error(`${differing} of ${count} differ. The pictures are in ${folder}.`);
