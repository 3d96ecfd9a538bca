import { overview, restore, save } from "@labs/zuul-engine";
import { expect, test } from "vitest";
import { after, worldWith } from "./playing";

const [gold, silver] = ["gold coin", "silver coin"].map((name) => ({ name, in: "hall" }));
const world = worldWith({
  items: {
    ...{ g1: gold, g2: gold, g3: gold, s1: silver, s2: silver },
    lamp: { in: "hall", switchable: true },
    bin: { in: "hall", container: true, fixed: true },
  },
});

/** What is carried after the lines, with a save and a restore between each two. */
function held(...lines: string[]) {
  const game = lines.reduce((last, line) => restore(world, save(after(last, line).game)), after(world).game);
  return overview(game)
    .inventory.map(({ name }) => name[0])
    .join("");
}

test.each([
  [["take two coins"], ""],
  [["take two coins", "silver"], "ss"],
  [["take two of the coins", "the gold ones"], "gg"],
  [["take two coins and the lamp", "gold"], "ggl"],
  [["take two coins", "one of each"], "gs"],
  [["take three coins", "gold and silver"], "ggs"],
  [["take one coin", "silver"], "s"],
  [["take any two coins"], "gg"],
  [["take five coins"], "gggss"],
  [["take silver coins", "take two coins"], "ggss"],
  [["take silver coins", "drop two coins"], ""],
])("a number asks which sort only if that is open: %j", (lines, carried) => {
  expect(held(...lines)).toBe(carried);
});

test.each([
  [["take all gold coins except one"], "gg"],
  [["take gold coins", "drop all but one"], "g"],
  [["take gold coins", "drop all except two of them"], "gg"],
  [["take gold coins", "drop two of them"], "g"],
  [["take all except one"], ""],
  [["take all except one", "lamp"], "gggss"],
  [["take coins but two", "gold"], "gss"],
])("a bare number counts among what was named: %j", (lines, carried) => {
  expect(held(...lines)).toBe(carried);
});

test.each([
  [["take gold coin", "take the rest"], "gggss"],
  [["take lamp", "take the rest"], "gggssl"],
  [["take all", "drop gold coin", "drop the others"], "l"],
  [["take all", "put silver coins in bin", "put the rest of them in bin"], "l"],
  [["take gold coin", "take the rest of the gold coins"], "ggg"],
  [["take gold coin", "take the remaining coins"], "gggss"],
  [["examine lamp", "take the rest"], "gggss"],
])("the rest is more of the same, or else all the others: %j", (lines, carried) => {
  expect(held(...lines)).toBe(carried);
});

test("the rest may be nothing, or a thing of that name", () => {
  const items = { vest: { in: "hall" }, rest: { name: "arm rest", in: "yard" }, cue: { in: "yard" } };
  expect(after(worldWith({ items }), "take vest", "take the rest").text).toBe("There is nothing to take.");
  expect(after(worldWith({ items }), "n", "take the rest").text).toBe("You take the arm rest.");
});

test.each([
  "take it back",
  "take back the lamp",
  "get lamp back",
  "pick it back up",
  "take it back from bin",
])("%j takes it", (line) => {
  expect(held("put lamp in bin", line)).toBe("l");
});

test("back stays in a name", () => {
  const items = { a: { name: "front door", in: "hall", openable: true } };
  expect(after(worldWith({ items }), "open back door", "open the back door").open).toEqual([]);
});

test("a word for something absent is not taken for what it only describes, if that makes no sense", () => {
  const farm = worldWith({
    player: { carrying: "corn" },
    items: {
      corn: {},
      "goose-quill": { in: "hall" },
      "orange-scarf": { in: "hall" },
      orange: { in: "yard", edible: true },
    },
    characters: { goose: { in: "yard" } },
  });
  for (const line of ["talk to goose", "ask the goose about corn", "give corn to goose", "eat orange"])
    expect(after(farm, line), line).toMatchObject({ text: "You can't see any such thing.", turns: 0 });
  expect(after(farm, "talk to quill").text).toBe("You would get no answer from the goose quill.");
  expect(after(farm, "take goose").text).toBe("You take the goose quill.");
});
