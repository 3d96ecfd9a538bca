import { overview, parse } from "@labs/zuul-engine";
import { expect, test } from "vitest";
import { after, manor, worldWith } from "./playing";

test("take all with nothing to take says so, even if a longer command starts with those words", () => {
  const world = worldWith({
    player: { carrying: "rod" },
    items: { rod: {} },
    verbs: { fish: { grammar: "fish|take <thing> with <held>" } },
  });
  expect(after(world, "take all").text).toBe("There is nothing to take.");
});

test("a question repeats the player's own verb", () => {
  const world = worldWith({
    items: { hay: { in: "hall" } },
    verbs: { "put-in": { grammar: "plug|load <held> in <thing>" } },
  });
  expect(after(world, "load hay").text).toBe("What do you want to load the hay in?");
});

test("a gift meant for an absent woman goes to nobody else", () => {
  const world = worldWith({
    player: { carrying: "pie" },
    items: { pie: {} },
    characters: { dog: { in: "hall", gifts: [{ item: "pie" }] } },
  });
  expect(after(world, "give her the pie").locations.pie).toBe("player");
  expect(after(world, "give dog her pie").locations.pie).toBe("dog");
});

test("looking at several things says which is which", () => {
  const world = worldWith({
    items: { hat: { in: "hall", description: "Felt." }, cup: { in: "hall", description: "Tin." } },
  });
  expect(after(world, "examine all").text).toBe("The hat: Felt.\nThe cup: Tin.");
  expect(after(world, "examine cup").text).toBe("Tin.");
});

test.each(["leave", "exit", "leave the room"])("%s asks where, if there are several ways out", (line) => {
  const hall = { description: "in a hall", exits: { north: "hall", south: "hall" } };
  expect(after(worldWith({ rooms: { hall } }), line).text).toBe("Go where?");
});

test.each([
  ["what am I carrying?", "inventory"],
  ["how do I play?", "help"],
  ["wait for the cook", "wait"],
  ["wait a minute", "wait"],
])("%j is %s", (line, verb) => {
  expect(parse(after(manor).game, line).verb).toBe(verb);
});

test("take all stops at the limit exactly where taking one by one does", () => {
  const world = worldWith({
    player: { maxWeight: 4 },
    items: {
      a: { name: "anvil", in: "hall", weight: 2 / 3 },
      b: { name: "brick", in: "hall", weight: 2 / 3, rules: [{ after: "take", do: { remove: "a" } }] },
      c: { name: "crate", in: "hall", weight: 2 / 3, container: true },
      d: { name: "drum", in: "c", weight: 2 },
      e: { name: "easel", in: "hall", weight: 2 / 3 },
      f: { name: "flute", in: "hall", weight: 0.1 },
    },
  });
  const { locations } = after(world, "take anvil. take brick. take crate. take easel. take flute");
  expect(locations).toMatchObject({ e: "player", f: "hall" });
  expect(after(world, "take all").locations).toEqual(locations);
});

test("the overview weighs each carried thing with all that is in it, seen or not", () => {
  const world = worldWith({
    player: { carrying: "sack" },
    items: {
      sack: { container: true, weight: 0.1 },
      box: { in: "sack", container: true, open: false, weight: 0.2 },
      brick: { in: "box", weight: 2 },
    },
  });
  expect(overview(after(world).game).inventory).toMatchObject([
    { id: "sack", weight: 2.3 },
    { id: "box", weight: 2.2 },
  ]);
});
