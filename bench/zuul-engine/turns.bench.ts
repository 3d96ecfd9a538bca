import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadWorld, play, startGame } from "@labs/zuul-engine";
import type { Figure, Skipped } from "../figure";
import { race } from "../measure";

const NAME = "Turns a second in the manor";
const MANOR = new URL("../../packages/zuul-engine/test/fixtures/manor/", import.meta.url);
const LAPS = 100;
// One lap leaves everything as it was, so every command succeeds in every lap.
const LAP = [
  "take lamp",
  "switch on lamp",
  "take the hat and cloak",
  "wear hat",
  "north",
  "open box",
  "take watch",
  "examine it",
  "put watch in box",
  "close box",
  "take two coins",
  "drop coins",
  "southwest",
  "take red apple",
  "drop apple",
  "east",
  "take off hat",
  "drop all except letter",
  "turn lamp off",
  "inventory",
  "look",
];

function find(program: string): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/games"];
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

export default async function* (): AsyncIterable<Figure | Skipped> {
  const [inform, dfrotz] = [find("inform6"), find("dfrotz")];
  if (!inform || !dfrotz) return yield { name: NAME, skipped: "needs inform6 and dfrotz" };
  const folder = mkdtempSync(join(tmpdir(), "zuul-bench-"));
  try {
    const story = join(folder, "manor.z5");
    execFileSync(inform, ["-v5", fileURLToPath(new URL("manor.inf", MANOR)), story]);
    const lines = Array.from({ length: LAPS }, () => LAP).flat();
    const frotz = (typed: string[]): unknown =>
      execFileSync(dfrotz, ["-m", "-p", "-q", story], { input: [...typed, "quit", "y", ""].join("\n") });
    const world = loadWorld(readFileSync(new URL("manor.yaml", MANOR)));
    const ours = (): void => {
      let { game } = startGame(world, { seed: 1 });
      for (const line of lines) {
        const turn = play(game, line);
        if (turn.events.at(-1)?.type !== "done" && turn.events.at(-1)?.type !== "entered")
          throw new Error(turn.text);
        game = turn.game;
      }
    };
    for (let warmUp = 0; warmUp < 20; warmUp++) ours();
    const times = race({ ours, peer: () => frotz(lines), startUp: () => frotz([]) }, 7);
    const rate = (milliseconds: number): number => (lines.length / milliseconds) * 1000;
    yield {
      name: NAME,
      unit: "turns/s",
      value: rate(times.ours),
      baseline: { name: "dfrotz", value: rate(times.peer - times.startUp) },
      target: { of: "ratio", atLeast: 20 },
    };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
