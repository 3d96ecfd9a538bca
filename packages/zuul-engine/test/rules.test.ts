import { type Condition, loadWorld, play, startGame, type Verb } from "@labs/zuul-engine";
import { describe, expect, test } from "vitest";
import { after, worldWith } from "./playing";

describe("conditions", () => {
  const holds = (when: Condition) => {
    const world = worldWith({
      player: { wearing: "hat", carrying: "bag" },
      items: {
        hat: { weight: 1 },
        bag: { container: true },
        coin: { in: "bag" },
        ghost: {},
        pin: { in: "yard", hidden: true },
        safe: { in: "yard", container: true, locked: true },
        fan: { in: "hall", switchable: true, on: true },
      },
      characters: { cat: { in: "yard" } },
      verbs: {
        mark: { do: { flag: "seen", counter: { marks: { add: 2 } }, score: 3 } },
        probe: { do: { if: when, say: "yes", else: { say: "no" } } },
      },
    });
    return after(world, "mark", "probe").text === "yes";
  };

  test.each<[Condition, Condition]>([
    [{ room: ["yard", "hall"] }, { room: "yard" }],
    [{ visited: "hall" }, { visited: ["hall", "yard"] }],
    [{ carrying: ["coin", "hat"] }, { carrying: ["coin", "fan"] }],
    [{ wearing: "hat" }, { wearing: "bag" }],
    [{ here: ["fan", "coin"] }, { here: "cat" }],
    [{ at: { coin: "bag" } }, { at: { coin: "player" } }],
    [{ within: { coin: "hall" } }, { within: { coin: "yard" } }],
    [{ together: ["cat", "safe"] }, { together: ["cat", "fan"] }],
    [{ gone: "ghost" }, { gone: "pin" }],
    [{ open: "bag" }, { open: "safe" }],
    [{ locked: "safe" }, { locked: "bag" }],
    [{ on: "fan" }, { on: "hat" }],
    [{ hidden: "pin" }, { hidden: "fan" }],
    [{ flag: "seen" }, { flag: "unseen" }],
    [{ counter: { marks: 2 } }, { counter: { marks: { atLeast: 3 } } }],
    [{ turn: 1 }, { turn: { atMost: 0 } }],
    [{ score: 3 }, { score: 0 }],
    [{ weight: { atMost: 1 } }, { weight: 0 }],
    [{ dark: false }, { dark: true }],
    [{ all: [{ on: "fan" }, { turn: 1 }] }, { on: "fan", turn: 2 }],
    [{ any: [{ turn: 9 }, { turn: 1 }] }, { any: [{ turn: 9 }] }],
    [{ not: { turn: 9 } }, { not: { turn: 1 } }],
  ])("%j holds and %j does not", (yes, no) => {
    expect([holds(yes), holds(no)]).toEqual([true, false]);
  });
});

describe("rules", () => {
  const bell = { bell: { in: "hall" } };

  test("the first instead rule replaces the verb, and every after rule follows it", () => {
    const world = worldWith({
      items: bell,
      rules: [
        { instead: "take", once: true, do: { say: "It slips." } },
        { instead: "take", when: { turn: 0 }, do: { say: "Never." } },
        { after: "take", item: "bell", do: { say: "{Item} rings." } },
        { after: "anything", do: { say: "Echo." } },
      ],
    });
    expect(after(world, "take bell")).toMatchObject({
      text: "It slips.",
      turns: 1,
      locations: { bell: "hall" },
    });
    expect(after(world, "take bell", "g").text).toBe("You take the bell.\nThe bell rings.\nEcho.");
  });

  test("a rule also stops an implicit step, and a refusal costs no turn", () => {
    const world = worldWith({
      items: { hat: { in: "hall", wearable: true, rules: [{ instead: "take", refuse: "It is glued." }] } },
    });
    expect(after(world, "wear hat")).toMatchObject({ text: "It is glued.", turns: 0, worn: [] });
  });

  test("rules run on entering a room and each turn, and a free verb takes no turn", () => {
    const world = worldWith({
      verbs: { hint: { free: true, do: { say: "{counter:ticks} ticks." } } },
      rules: [
        { enter: "yard", do: { say: "Rain." } },
        { every: "turn", do: { counter: { ticks: { add: 1 } } } },
      ],
    });
    expect(after(world, "n").text).toBe("You are in a yard.\nExits: south\nRain.");
    expect(after(world, "n", "hint", "s", "hint")).toMatchObject({ text: "2 ticks.", turns: 2 });
  });

  test("exits, descriptions and hidden things change with the state", () => {
    const world = worldWith({
      rooms: {
        hall: {
          description: [{ when: { flag: "rung" }, say: "in a ringing hall" }, { say: "in a hall" }],
          exits: {
            north: { to: "hall", when: { flag: "rung" } },
            up: { to: "hall", when: { flag: "rung" }, refuse: "Too steep." },
          },
          scenery: { "beams, rafters": "Oak." },
        },
      },
      items: { ...bell, coin: { in: "hall", hidden: true } },
      verbs: {
        ring: { grammar: "ring <thing>", synonyms: "set off", do: { flag: "rung", reveal: "coin" } },
        take: { synonyms: "nab" },
      },
    });
    expect(after(world, "look").text).toBe("You are in a hall.\nExits: up\nYou see a bell here.");
    expect(["n", "u", "nab coin", "x rafters"].map((line) => after(world, line).text)).toEqual([
      "There is no door!",
      "Too steep.",
      "You can't see any such thing.",
      "Oak.",
    ]);
    expect(after(world, "set off the bell", "nab coin", "n").text).toMatch(
      /^You are in a ringing hall.\nExits: north up/,
    );
  });

  test("rules that trigger each other for ever are refused, and nothing changes", () => {
    const rules = [
      { enter: "yard", do: { move: { thing: "player", to: "hall" } } },
      { enter: "hall", do: { move: { thing: "player", to: "yard" } } },
    ];
    expect(after(worldWith({ rules }), "n")).toMatchObject({
      room: "hall",
      turns: 0,
      events: [{ because: "rule-loop" }],
    });
  });

  test("no effect puts a thing inside itself", () => {
    const items = { bag: { in: "hall", container: true }, purse: { in: "bag", container: true } };
    const world = worldWith({ items, verbs: { fold: { do: { move: { thing: "bag", to: "purse" } } } } });
    expect(after(world, "fold").locations).toEqual({ bag: "hall", purse: "bag" });
  });
});

describe("characters", () => {
  const troll = worldWith({
    player: { carrying: ["fish", "shoe", "bun"] },
    items: { fish: {}, shoe: {}, bun: {}, "brass-key": {} },
    characters: {
      troll: {
        in: "hall",
        carrying: "brass-key",
        accepts: "bun",
        talk: [{ when: { flag: "fed" }, say: "Burp." }, { say: "Hungry." }],
        topics: [
          { about: "brass-key", say: "Mine." },
          { about: "old bridge", say: "Long gone." },
          { say: "Eh?" },
        ],
        gifts: [
          { item: "fish", say: "Yum.", gives: "brass-key", do: { flag: "fed" } },
          { refuse: "Not {item}." },
        ],
        blocks: { exit: "north", until: { flag: "fed" } },
      },
    },
  });

  test("they answer talk to and ask about", () => {
    const lines = [
      "talk to troll",
      "ask troll about his key",
      "ask about the old bridges",
      "ask troll about tax",
    ];
    expect(lines.map((line) => after(troll, line).text.split("\n").at(-1))).toEqual([
      "Hungry.",
      "Mine.",
      "Long gone.",
      "Eh?",
    ]);
  });

  test("they carry things, and accept, refuse and trade gifts", () => {
    expect(after(troll, "take key").text).toBe("The troll has the brass key, and won't part with it.");
    expect(after(troll, "give shoe to troll")).toMatchObject({ text: "Not the shoe.", turns: 0 });
    expect(after(troll, "give bun and fish to troll").locations).toMatchObject({
      bun: "troll",
      fish: "troll",
      "brass-key": "player",
    });
  });

  test("they block an exit until satisfied", () => {
    expect(after(troll, "n")).toMatchObject({ room: "hall", text: "The troll bars the way." });
    expect(after(troll, "feed troll the fish", "n").room).toBe("yard");
  });

  test("they follow the player, and wait while they are being talked to", () => {
    const world = worldWith({
      characters: { dog: { in: "hall", moves: "follow" }, maid: { in: "hall", moves: ["hall", "yard"] } },
    });
    expect(after(world, "n").characters.dog).toBe("yard");
    expect(after(world, "talk to maid").characters.maid).toBe("hall");
  });

  test("they wander by the seed, never through a shut door, and do not shift each other's draws", () => {
    const rooms = {
      hall: { description: "here", exits: { north: "yard", down: { to: "vault", door: "hatch" } } },
      yard: { description: "there", exits: { south: "hall" } },
      vault: { description: "below" },
    };
    const cat = { in: "hall", moves: "wander" } as const;
    const path = (seed: number, characters: Record<string, typeof cat>) => {
      let { game } = startGame(worldWith({ rooms, items: { hatch: { door: true } }, characters }), { seed });
      return Array.from({ length: 40 }, () => {
        game = play(game, "wait").game;
        return after(game).characters.cat;
      });
    };
    expect(new Set(path(1, { cat }))).toEqual(new Set(["hall", "yard"]));
    expect(path(1, { rat: cat, cat })).toEqual(path(1, { cat }));
    expect(path(2, { cat })).not.toEqual(path(1, { cat }));
  });
});

describe("verbs in TypeScript", () => {
  const source = {
    format: 1,
    title: "T",
    start: "hall",
    rooms: { hall: { description: "here" } },
    items: { bell: { in: "hall" } },
  };
  const ring: Verb = {
    name: "ring",
    grammar: ["ring|toll <held>"],
    prepare: (view, { item }) => (view.holderOf(item) === "player" ? undefined : { verb: "take", item }),
    refuse: (view) => (view.flag("rung") ? { because: "once-only", say: "{Item} has cracked." } : undefined),
    effects: () => [{ say: "Dong.", flag: "rung" }],
  };

  test("one prepares, refuses and acts as a built-in verb does, and rules can name it", () => {
    const world = loadWorld({ ...source, rules: [{ after: "ring", do: { score: 2 } }] }, { verbs: [ring] });
    expect(after(world, "toll bell")).toMatchObject({
      text: expect.stringMatching(/^\(first taking the bell\)\nDong\./),
      score: 2,
    });
    expect(after(world, "toll bell", "ring it").text).toBe("The bell has cracked.");
  });

  test("wrong grammar and wrong effects are named", () => {
    expect(() => loadWorld(source, { verbs: [{ ...ring, grammar: ["ring <bell>"] }] })).toThrow(
      /"ring <bell>" of the verb "ring"/,
    );
    const world = loadWorld(source, { verbs: [{ ...ring, effects: () => [{ remove: "bel" }] }] });
    expect(() => after(world, "ring bell")).toThrow(/"bel".*Did you mean "bell"/);
  });
});
