import { readFileSync } from "node:fs";
import { inspect, loadWorld, play, restore, save, startGame } from "@labs/zuul-engine";
import type { Figure } from "../figure";
import { race } from "../measure";

const read = (path: string): string =>
  readFileSync(new URL(`../../apps/zuul/${path}`, import.meta.url), "utf8");

export default async function* (): AsyncIterable<Figure> {
  const world = loadWorld(read("worlds/campus.yaml"));
  const lines: string[] = read("worlds/campus.transcript").match(/(?<=^> ).*/gm) ?? [];
  const start = startGame(world, { seed: 1 }).game;
  const saves: string[] = [];
  const stateless = (): void => {
    saves.length = 0;
    for (const line of lines) saves.push(save(play(restore(world, saves.at(-1) ?? save(start)), line).game));
  };
  const inMemory = (): unknown => lines.reduce((game, line) => play(game, line).game, start);
  const times = race({ stateless, inMemory }, 51);
  const end = inspect(restore(world, saves.at(-1) ?? ""));
  if (end.status !== "won") throw new Error("The walkthrough does not win.");
  yield {
    name: "Restore, play and save, a line of the campus game",
    unit: "ms",
    value: times.stateless / lines.length,
    baseline: { name: "play alone", value: times.inMemory / lines.length },
    target: { of: "value", atMost: 1 },
  };
  yield {
    name: "The largest save of that game",
    unit: "bytes",
    value: Math.max(...saves.map((text) => Buffer.byteLength(text))),
    baseline: { name: "one inspect() as JSON", value: JSON.stringify(end).length },
    target: { of: "value", atMost: 4000 },
  };
}
