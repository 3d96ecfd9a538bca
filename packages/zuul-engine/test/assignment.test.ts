import { play } from "@labs/zuul-engine";
import { describe, expect, test } from "vitest";
import { after, manor, worldWith } from "./playing";

describe("World of Zuul", () => {
  test("the game has several rooms, and the player can walk through them", () => {
    expect(after(manor, "go north", "go southwest").room).toBe("kitchen");
  });

  test("a room prints its description, and then its exits in the order written", () => {
    expect(after(manor, "n", "s").text).toMatch(
      /^You are in a draughty hall\.\nExits: north west east up southwest\n/,
    );
  });

  test("every room can hold any number of items", () => {
    const items = Object.fromEntries(
      Array.from({ length: 1000 }, (_, at) => [`p${at}`, { name: "pebble", in: "hall" }]),
    );
    const world = worldWith({ items });
    expect(after(world, "look").text).toContain("You see 1000 pebbles here.");
    expect(new Set(Object.values(after(world, "take all").locations))).toEqual(new Set(["player"]));
  });

  test("some items can be picked up and carried, and others can't", () => {
    expect(after(manor, "take lamp", "north", "drop lamp").locations.lamp).toBe("study");
    expect(after(manor, "n", "take desk")).toMatchObject({
      text: "The writing desk is fixed in place.",
      turns: 1,
    });
  });

  test("every item has a weight, and the player can carry only up to a total that counts what is inside things", () => {
    const world = worldWith({
      player: { maxWeight: 5, carrying: "book" },
      items: {
        book: { weight: 2 },
        bag: { in: "hall", weight: 1, container: true },
        brick: { in: "bag", weight: 4 },
      },
    });
    expect(after(world, "take bag")).toMatchObject({
      text: "That would be 7 kg, and you can carry 5.",
      turns: 0,
      weight: 2,
    });
    expect(after(world, "drop book", "take bag", "take brick")).toMatchObject({
      weight: 5,
      locations: { brick: "player" },
    });
  });

  test("0.1 and 0.2 fit a limit of 0.3", () => {
    const items = { pin: { in: "hall", weight: 0.1 }, nail: { in: "hall", weight: 0.2 } };
    expect(after(worldWith({ player: { maxWeight: 0.3 }, items }), "take all").weight).toBe(0.3);
  });

  test("the player can win, is told so, and the game ends", () => {
    const won = after(worldWith({ win: { when: { room: "yard" }, say: "Fresh air!" } }), "north. south");
    expect(won).toMatchObject({ status: "won", room: "yard" });
    expect(won.text).toMatch(/Fresh air!\n\n\*\*\* You have won \*\*\*$/);
    expect(after(won.game, "south")).toMatchObject({
      room: "yard",
      text: expect.stringMatching(/game is over/),
    });
  });

  test("back takes the player to the last room, and repeated, further back", () => {
    const { game } = after(manor, "n", "sw", "e", "u");
    const rooms = [1, 2, 3, 4, 5].map((times) => after(game, ...Array(times).fill("back")).room);
    expect(rooms).toEqual(["hall", "kitchen", "study", "hall", "hall"]);
  });

  test.each([
    ["look", /You see a brass lamp/],
    ["take hat", /^You take the top hat\.$/],
    ["drop letter", /^You drop the sealed letter\.$/],
    ["inventory", /^You are carrying a sealed letter\./],
    ["examine lamp", /^The brass lamp is off\./],
    ["give letter to butler", /^You give the sealed letter to the butler\.$/],
    ["talk butler", /^The butler has nothing to say\.$/],
  ])("there are at least four new commands: %s", (line, reply) => {
    expect(after(manor, line).text).toMatch(reply);
  });

  test("characters move around by themselves, and are seen arriving and leaving", () => {
    const left = after(
      worldWith({ characters: { porter: { in: "hall", moves: ["hall", "yard"] } } }),
      "wait",
    );
    expect(left).toMatchObject({
      text: "Time passes.\nThe porter goes north.",
      characters: { porter: "yard" },
    });
    expect(play(left.game, "wait").text).toBe("Time passes.\nA porter arrives from the north.");
  });

  test("help lists the command words that the world has", () => {
    const words = (world: typeof manor) => after(world, "help").text.split(/\s/);
    const bare = words(worldWith({ verbs: { dance: {}, xyzzy: { secret: true } } }));
    expect(bare).toEqual(expect.arrayContaining(["go", "quit", "help", "back", "dance"]));
    expect(bare.filter((word) => ["wear", "xyzzy"].includes(word))).toEqual([]);
    expect(words(manor)).toContain("wear");
  });
});
