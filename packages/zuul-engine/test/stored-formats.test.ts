import { loadWorld, overview, restore } from "@labs/zuul-engine";
import { expect, test } from "vitest";
import { after, fixture } from "./playing";

const source = fixture("stored/format-1/world.yaml");

test("a world file of format 1 opens and can be won", () => {
  const end = after(loadWorld(source), "ring bell", "n", "give bun to troll", "n");
  expect(end).toMatchObject({
    status: "won",
    score: 5,
    worn: ["hat"],
    text: expect.stringContaining("You ring your way in."),
  });
});

test("a world file of a newer format is refused as such", () => {
  expect(() => loadWorld(source.replace("format: 1", "format: 2\nnovelty: true"))).toThrow(
    /^1:9 .*newer than this engine: update the engine\.$/,
  );
});

test("a save of format 1 opens with its state, its chance and its conversation", () => {
  const world = loadWorld(source);
  const game = restore(world, fixture("stored/format-1/save.json"));
  expect(after(game)).toMatchObject({
    room: "bridge",
    turns: 4,
    score: 5,
    locations: { bell: "player", bun: "troll", key: "player" },
  });
  expect(overview(game).maxWeight).toBe(5);
  expect(after(game, "grey")).toMatchObject({ room: "road", locations: { "grey-pebble": "player" } });
  expect(after(game, "ring bell").score).toBe(5);
  expect(after(game, "back").room).toBe("road");
  expect(after(game, "undo").locations.bun).toBe("player");
  expect(after(game, "z. z. z. z. z. z").text).toBe(
    after(world, "ring bell", "n", "give bun to troll", "z. z. z. z. z. z").text,
  );
});
