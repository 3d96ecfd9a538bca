import { readFileSync } from "node:fs";
import {
  type Game,
  inspect,
  loadWorld,
  play,
  startGame,
  type World,
  type WorldDefinition,
} from "@labs/zuul-engine";

export const fixture = (path: string) => readFileSync(new URL(`fixtures/${path}`, import.meta.url), "utf8");

export const manor = loadWorld(fixture("manor/manor.yaml"));

/** A world of two rooms, hall and yard, with these parts added or replaced. */
export function worldWith(parts: Partial<WorldDefinition>) {
  const rooms = {
    hall: { description: "in a hall", exits: { north: "yard" } },
    yard: { description: "in a yard", exits: { south: "hall" } },
  };
  return loadWorld({ format: 1, title: "Test", start: "hall", rooms, ...parts });
}

/** Plays the lines, and gives the last turn together with the state after it. */
export function after(from: World | Game, ...lines: string[]) {
  let turn = "world" in from ? { game: from, text: "", events: [] as never } : startGame(from, { seed: 1 });
  for (const line of lines) turn = play(turn.game, line);
  return { ...turn, ...inspect(turn.game) };
}
