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

const kitchen = worldWith({
  items: {
    table: { in: "hall", fixed: true, surface: true },
    a: { name: "knife", in: "table" },
    b: { name: "knife", in: "table" },
    c: { name: "brass key", in: "table", description: "Brass." },
    d: { name: "iron key", in: "hall" },
    torch: { in: "hall" },
  },
});

test.each([
  "I want to take the torch",
  "I'd like to take the torch",
  "could you please take the torch?",
  "let's take the torch",
  "I take the torch",
  "try to take the torhc",
  "now take the torch too",
])("chatter is passed over in %j", (line) => {
  expect(after(kitchen, line).locations.torch).toBe("player");
});

test.each(["can I restart?", "quit now", "I want to restore"])("%j does not end the game", (line) => {
  expect(after(kitchen, line).events).toMatchObject([{ type: "misunderstood" }]);
});

test("a question can be waved away, unless the words are an answer", () => {
  expect(after(kitchen, "take key", "never mind")).toMatchObject({ text: "Very well.", turns: 0 });
  const signs = worldWith({ items: { "no-sign": { in: "hall" }, "yes-sign": { in: "hall" } } });
  expect(after(signs, "take sign", "no").locations["no-sign"]).toBe("player");
});

test("one, the other and a couple count things that are alike", () => {
  const inHand = (...lines: string[]) => overview(after(kitchen, ...lines).game).inventory.length;
  expect(inHand("take a couple of knives")).toBe(2);
  expect(inHand("take knives", "drop one")).toBe(1);
  expect(inHand("take knife", "take the other one")).toBe(2);
  expect(inHand("take two")).toBe(0);
});

test("a thing can be named by where it is", () => {
  expect(after(kitchen, "examine the key on the table").text).toBe("Brass.");
  expect(after(kitchen, "take the key that is on the table").locations.c).toBe("player");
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

test.each([
  ["take", "yoink"],
  ["drop", "ditch"],
  ["give", "donate <held>"],
  ["unlock", "jemmy <thing>"],
])("grammar that leaves %s without an object is refused when the world loads", (verb, grammar) => {
  expect(() => worldWith({ verbs: { [verb]: { grammar } } })).toThrow(/too few gaps.*synonyms/s);
});

test("a verb that only rules give a meaning may be said with no object", () => {
  const world = worldWith({ verbs: { push: { grammar: "shove off", do: [{ say: "You drift away." }] } } });
  expect(after(world, "shove off").text).toBe("You drift away.");
});
