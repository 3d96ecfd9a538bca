import { createRequire } from "node:module";
import { type Game, inspect, loadWorld, play, startGame } from "@labs/zuul-engine";
import type { Figure } from "../figure";
import { race } from "../measure";
import { largeWorld } from "./large-world";

const TURNS = 4000;

function played(start: Game, lap: readonly string[], turns: number): Game {
  let game = start;
  for (let turn = 0; turn < turns; turn++) game = play(game, lap[turn % lap.length] ?? "").game;
  return game;
}

const takeAndDrop = (game: Game): Game => played(game, ["take pebble", "drop pebble"], TURNS);

function heapBytes(): number {
  globalThis.gc?.();
  return process.memoryUsage().heapUsed;
}

export default async function* (): AsyncIterable<Figure> {
  const source = largeWorld(10_000);
  const yaml = createRequire(import.meta.resolve("@labs/zuul-engine"))("js-yaml");
  const loading = race({ ours: () => loadWorld(source), yaml: () => yaml.load(source) }, 3);
  yield {
    name: "Load 10,000 rooms and 10,000 items",
    unit: "ms",
    value: loading.ours,
    baseline: { name: "js-yaml parsing alone", value: loading.yaml },
    target: { of: "value", atMost: 2000 },
  };

  const small = startGame(loadWorld(largeWorld(100)), { seed: 1 }).game;
  const fresh = startGame(loadWorld(source), { seed: 1 }).game;
  // Each lap moves a pebble one room on, so by the end every room is visited and every item has moved.
  const lap = ["east", "take all", "drop first pebble", "wait"];
  const worn = (game: Game): Game => played(play(game, "take pebble").game, lap, 100_000);
  const aged = play(worn(fresh), "drop all. east. take all. west. drop all. east. east").game;
  if (inspect(takeAndDrop(aged)).turns < inspect(aged).turns + TURNS)
    throw new Error("Some turns were refused.");
  const times = race(
    { small: () => takeAndDrop(small), fresh: () => takeAndDrop(fresh), aged: () => takeAndDrop(aged) },
    21,
  );
  const microseconds = (milliseconds: number): number => (milliseconds * 1000) / TURNS;
  const baseline = { name: "a world of 100", value: microseconds(times.small) };
  const target = { of: "ratio", atMost: 2 } as const;
  yield {
    name: "A turn in a world of 10,000",
    unit: "µs",
    value: microseconds(times.fresh),
    baseline,
    target,
  };
  yield {
    name: "The same after 100,000 turns",
    unit: "µs",
    value: microseconds(times.aged),
    baseline,
    target,
  };

  const kept = (game: Game): number => {
    const before = heapBytes();
    const later = takeAndDrop(game);
    return (heapBytes() - before) / (inspect(later).turns - inspect(game).turns);
  };
  yield {
    name: "Memory that such a turn keeps for undo",
    unit: "bytes",
    value: kept(aged),
    baseline: { name: "a world of 100", value: kept(small) },
    target: { of: "value", atMost: 2000 },
  };
}
