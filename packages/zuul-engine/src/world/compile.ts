import { compileCondition, compileEffects, compileProse } from "./compile-logic";
import { compileRules } from "./compile-rules";
import { compileThings, nameOfId } from "./compile-things";
import type { ExitDefinition, RoomDefinition, VerbDefinition, WorldDefinition } from "./definition";
import { type Pattern, readPattern } from "./grammar";
import { ALWAYS, flatChanges, NEVER } from "./logic";
import type { Entity, Model, Room, VerbEntry } from "./model";
import type { Reader } from "./reader";
import { many } from "./rule-definition";
import { exitKey, file } from "./words";

/** Builds the model of a world that has no problems. */
export function compile(
  world: WorldDefinition,
  reader: Reader,
  wording: Readonly<Record<string, string>>,
): Model {
  const messages = new Map([...Object.entries(wording), ...Object.entries(world.messages ?? {})]);
  const rooms = new Map(
    reader.inOrder(world.rooms).map(([id, room], index) => [id, compileRoom(id, index, room, reader)]),
  );
  const things = compileThings(world, reader);
  const contents = new Map<string, Entity[]>();
  for (const thing of things.values())
    if (thing.start.holder !== null) file(contents, thing.start.holder, thing);
  const rules = compileRules(world, things, (key) => messages.get(key) ?? "");
  const points = rules
    .flatMap((rule) => flatChanges(rule.changes))
    .map((change) => (change.kind === "score" ? Math.max(0, change.add) : 0));
  return {
    id: world.id ?? world.title,
    title: world.title,
    intro: (world.intro ?? world.title).trimEnd(),
    start: world.start,
    maxWeight: world.player?.maxWeight ?? Infinity,
    maxScore: world.maxScore ?? points.reduce((sum, add) => sum + add, 0),
    typos: world.typos ?? true,
    rooms,
    things,
    contents,
    rules,
    messages,
    walkers: [...things.values()].filter(({ moves }) => moves !== "stay"),
    endings: compileEffects([
      ...many(world.win).map(({ when, say = "" }) => ({ if: when, win: say })),
      ...many(world.lose).map(({ when, say = "" }) => ({ if: when, lose: say })),
    ]),
    verbEntries: new Map(Object.entries(world.verbs ?? {}).map(([name, verb]) => [name, compileVerb(verb)])),
  };
}

function compileRoom(id: string, index: number, room: RoomDefinition, reader: Reader): Room {
  const { dark = false } = room;
  return {
    id,
    index,
    name: room.name ?? nameOfId(id),
    aliases: many(room.aliases),
    description: compileProse(room.description),
    details: compileProse(room.details),
    dark: typeof dark === "object" ? compileCondition(dark) : dark ? ALWAYS : NEVER,
    exits: reader.inOrder(room.exits).map(([name, exit]) => {
      const { to, door, when, refuse }: ExitDefinition = typeof exit === "string" ? { to: exit } : exit;
      return {
        name: name.toLowerCase(),
        key: exitKey(name),
        to,
        door,
        when: compileCondition(when),
        refuse: refuse?.trim(),
      };
    }),
  };
}

function compileVerb({ grammar, synonyms, free, secret }: VerbDefinition): VerbEntry {
  return {
    patterns: many(grammar).map((line) => readPattern(line) as Pattern),
    synonyms: many(synonyms),
    free,
    secret,
  };
}
