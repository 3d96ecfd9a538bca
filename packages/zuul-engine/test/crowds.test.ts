import { actions, overview, play, restore, save } from "@labs/zuul-engine";
import { expect, test } from "vitest";
import { after, worldWith } from "./playing";

const many = (count: number, item: (at: number) => object) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`t${at}`, item(at)]));
const countIn = ({ locations }: ReturnType<typeof after>, place: string) =>
  Object.values(locations).filter((holder) => holder === place).length;

test("thousands of nested namesakes are told apart by their weight, their place and their number", () => {
  const world = worldWith({
    player: { maxWeight: 10 },
    items: many(3000, (at) => ({ name: "box", container: true, weight: 1, in: at ? `t${at - 1}` : "hall" })),
  });
  const { game, locations, weight } = after(world, "take box");
  expect([locations.t2990, weight]).toEqual(["player", 10]);
  expect(after(world, "examine the box in the box").events[0]?.item).toBe("t1");
  expect(after(game, "put the 2991st box in the 7th box").locations.t2990).toBe("t6");
  expect(after(game, "put the 2991st box in the 2999th box").events[0]?.because).toBe("inside-itself");
  expect(play(game, actions(game).find((line) => line.startsWith("drop")) ?? "").text).toBe(
    "You drop the box.",
  );
});

test("a heap can be taken, stowed, saved and taken back, and keeps its order", () => {
  const items = many(300, (at) => ({ name: `coin ${at}`, in: "hall" }));
  const world = worldWith({ items: { ...items, bin: { in: "yard", container: true, fixed: true } } });
  const { game } = after(world, "take all", "n", "put all in bin", "take all", "drop coin 7");
  const restored = restore(world, save(game));
  expect(overview(restored).inventory.map(({ id }) => id)).toEqual(Object.keys(items).toSpliced(7, 1));
  expect(countIn(after(restored, "undo", "undo"), "bin")).toBe(300);
  expect(after(restored, "drop all", "i").text).toBe("You are carrying nothing.");
});

test.each([
  ["goes out", true, { set: { item: "lamp", on: false } }],
  ["is shut away", true, { set: { item: "chest", open: false } }],
  ["comes on", false, { set: { item: "lamp", on: true } }],
])("a light that %s in the middle of a list does so as it would between commands", (_, on, effect) => {
  const world = worldWith({
    rooms: { hall: { description: "in a hall", dark: true } },
    player: { carrying: ["axe", "bell", "cup"] },
    items: {
      axe: {},
      bell: { rules: [{ after: "drop", do: effect }] },
      cup: {},
      chest: { in: "hall", container: true, openable: true, open: true },
      lamp: { in: "chest", light: true, switchable: true, on },
    },
  });
  const { events } = after(world, "drop all");
  expect(events.map(({ type }) => type)).toEqual(["done", "done", "light", "done"]);
  expect(events).toEqual(after(world, "drop axe. drop bell. drop cup").events);
});
