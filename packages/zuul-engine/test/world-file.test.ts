import { readFileSync } from "node:fs";
import { loadWorld, restore, save, ZuulError } from "@labs/zuul-engine";
import { describe, expect, test } from "vitest";
import { jsonSchema } from "../scripts/json-schema";
import { messagesPage } from "../scripts/messages-page";
import { after, fixture, manor, worldWith } from "./playing";

const HEAD = "format: 1\ntitle: T\nstart: hall\nrooms:\n  hall:\n    description: in a hall\n";

function problemsOf(source: string | object) {
  try {
    loadWorld(source);
  } catch (error) {
    if (error instanceof ZuulError && error.code === "invalid-world") return error.problems;
    throw error;
  }
  return [];
}

const report = (source: string | object) =>
  problemsOf(source).map(({ line, column, message }) => `${line}:${column} ${message}`);

describe("problems", () => {
  test("all are reported at once, each with line, column and a suggestion", () => {
    const source = `${HEAD}    exits:\n      north: hal\nitems:\n  hall:\n    wieght: 1\n  bag:\n    weight: -1\n    in: bag\n  bag: {}\n`;
    expect(report(source)).toEqual([
      '8:14 "rooms.hall.exits.north" names "hal", which is not a room. Did you mean "hall"?',
      '10:3 The id "hall" is a duplicate: it is among the rooms too. Rename one of the two.',
      '11:5 "items.hall" has the unknown key "wieght". Did you mean "weight"?',
      '13:13 "items.bag.weight" must be 0 or more, but is "-1". It can\'t be negative: remove the minus sign.',
      '14:9 "bag" is inside itself. Put it in a room.',
      '15:3 "items" has a duplicate of "bag". Rename or remove one of the two.',
    ]);
  });

  test.each([
    ["items:\n  a: { description: A dull, grey thing }", /cut short by a comma/],
    ["items:\n  a: { description: It is dull, open }", /cut short by a comma/],
    ["    details: The door of room #3 is shut.", /cut short by "#"/],
    ["    scenery: { wall: A tall, grey wall }", /cut short by a comma/],
    ["messages: { take: Well, done }", /cut short by a comma/],
    ["    details: Press the # key.", /cut short by "#"/],
    ["items:\n  a: { description: Room #3, in: hall }", /^8:26 .*cut short by "#"/],
    ["items:\n  a: { <<: base }", /unknown key "<<"/],
    ["    exits:\n      north: hall\n      North: hall", /^9:14 .*duplicate/],
    ["    name: #1 fan", /cut short by "#"/],
    ["    details: He says: no", /not YAML.*quotes/],
    ["\tdark: true", /not YAML/],
    ["items:\n  a: { in: b, container: true }\n  b: { in: a, container: true }", /inside itself, by way of/],
    ["items:\n  player: {}", /reserved/],
    ["items:\n  a: { in: hall }\nplayer: { carrying: a }", /can't start with "player"/],
    ["    exits: { north: { to: hall, door: a } }\nitems:\n  a: {}", /not a door/],
    ["    exits: { north: hall, N: hall }", /duplicate/],
    ["rules:\n  - { instead: tkae, refuse: No. }", /Did you mean "take"/],
    ["rules:\n  - { do: { say: Hi } }", /one kind of moment/],
    ["rules:\n  - { every: turn, when: score > 3, do: { say: Hi } }", /must be keys and values/],
    ["verbs:\n  ring: { grammar: ring <bell> }", /<bell> is not one of/],
    ["messages: { no-exti: No. }", /Did you mean "no-exit"/],
  ])("%j is explained", (more, message) => {
    expect(report(`${HEAD}${more}\n`)).toEqual([expect.stringMatching(message)]);
  });

  test("a comment after a text is no problem", () => {
    expect(report(`${HEAD}    details: It is plan A # for now\n    name: a # short\n`)).toEqual([]);
  });

  test("a mapping with a fault in each of many keys gives the first thousand", () => {
    const exits = Array.from({ length: 10_000 }, (_, at) => `      a${at}: hall\n      A${at}: hall\n`);
    const lines = problemsOf(`${HEAD}    exits:\n${exits.join("")}`).map(({ line }) => line);
    expect([lines.length, lines[0], lines.at(-1)]).toEqual([1000, 9, 2007]);
  });

  test("an object has paths in place of lines", () => {
    expect(problemsOf({ format: 1, title: "T", start: "x", rooms: {} })).toMatchObject([{ path: "start" }]);
  });
});

describe("files as people save them", () => {
  const text = fixture("manor/manor.yaml");
  const utf16 = Buffer.from(`\uFEFF${text}`, "utf16le");

  test.each([
    ["a BOM and CRLF", `\uFEFF${text.replaceAll("\n", "\r\n")}`],
    ["text pasted from a web page", `\`\`\`yaml\n${text.replaceAll(": ", ":\u00a0")}\`\`\`\n`],
    ["UTF-16LE", utf16],
    ["UTF-16BE", Buffer.from(utf16).swap16()],
    [
      "other letter case",
      text
        .replace("north: study", "North: Study")
        .replace("maxWeight", "max_weight")
        .replaceAll("true", "Yes"),
    ],
  ])("%s reads like a clean file", (_, source) => {
    const seen = (world: typeof manor) => after(world, "look. take all. n. i").text;
    expect(seen(loadWorld(source))).toBe(seen(manor));
  });

  test("Windows-1252 keeps its accents and quotes", () => {
    expect(loadWorld(Buffer.from(HEAD.replace("T", "\x93Caf\xe9\x94"), "latin1")).title).toBe("“Café”");
  });

  test("a number or no is a name, and constructor and __proto__ are ids", () => {
    const world = loadWorld(
      `${HEAD}    exits: { 2: __proto__, 1: hall }\n  __proto__: { description: no }\nitems:\n  constructor: { name: 007, in: hall }\n  toString: { name: no, in: hall }\n`,
    );
    expect(after(world, "look").text).toContain("Exits: 2 1");
    const { game } = after(world, "take 007 and no", "2", "drop 007");
    expect(Object.entries(after(restore(world, save(game))).locations)).toEqual([
      ["constructor", "__proto__"],
      ["toString", "player"],
    ]);
  });
});

describe("limits", () => {
  const bomb = Array.from({ length: 30 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}]`).join("\n");
  const loop: Record<string, unknown> = {};
  loop.not = loop;

  test.each([
    ["over 5 MB", `${HEAD}#${"x".repeat(5 * 2 ** 20)}`, /limit of 5 MB/],
    ["deeper than 100", `${HEAD}win: ${"[".repeat(10_000)}`, /100 levels/],
    ["with aliases that explode", `a0: &a0 x\n${bomb}`, /aliases expand/],
    ["with an alias that loops", `${HEAD}win: { when: &a { not: *a } }`, /inside itself/],
    ["that holds itself", loop, /100 levels/],
  ])("a world %s is refused", (_, source, message) => {
    expect(report(source)).toEqual([expect.stringMatching(message)]);
  });

  test("nothing recurses on the size of the world", () => {
    const boxes = Array.from({ length: 12_000 }, (_, at) => [
      `b${at}`,
      { name: `box ${at}`, container: true, weight: 1, in: at ? `b${at - 1}` : "hall" },
    ]);
    const world = worldWith({ player: { maxWeight: 20_000 }, items: Object.fromEntries(boxes) });
    const { game } = after(world, "take box 0", "i", "take all", "take box 11999", "n");
    expect(after(restore(world, save(game))).weight).toBe(12_000);
  });
});

test("the JSON Schema that ships is the one that the reader's shapes give", () => {
  const shipped = JSON.parse(
    readFileSync(new URL("../world-schema.generated.json", import.meta.url), "utf8"),
  );
  expect(shipped).toEqual(JSON.parse(JSON.stringify(jsonSchema())));
  expect(shipped.definitions.ItemDefinition.properties.weight).toMatchObject({
    minimum: 0,
    description: expect.stringContaining("weight"),
  });
});

test("the page of messages is the one that the table gives", () => {
  const page = new URL("../../../docs/zuul-engine/messages.generated.md", import.meta.url);
  expect(readFileSync(page, "utf8")).toBe(messagesPage());
});
