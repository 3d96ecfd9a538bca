import { compileCondition, compileEffects } from "./compile-logic";
import type { CharacterDefinition, WorldDefinition } from "./definition";
import type { Rule } from "./logic";
import { type Entity, PLAYER } from "./model";
import { type Effect, many, type RuleDefinition } from "./rule-definition";
import { exitKey, hash, wordsOf } from "./words";

type Source = RuleDefinition & { readonly blocker?: string };
type Wording = (key: string) => string;

/** Every rule of a world in order of precedence, with dialogue, gifts and verbs' defaults as rules too. */
export function compileRules(
  world: WorldDefinition,
  things: ReadonlyMap<string, Entity>,
  wording: Wording,
): Rule[] {
  const owners = [...Object.entries(world.items ?? {}), ...Object.entries(world.characters ?? {})];
  const definitions: Source[] = [
    ...many(world.rules),
    ...Object.entries(world.rooms).flatMap(([id, room]) =>
      many(room.rules).map((rule) => ({ in: id, ...rule })),
    ),
    ...owners.flatMap(([id, { rules }]) =>
      many(rules).map((rule) => (rule.item ? { target: id, ...rule } : { item: id, ...rule })),
    ),
    ...Object.entries(world.characters ?? {}).flatMap(([id, character]) =>
      rulesOfCharacter(id, character, wording),
    ),
    ...Object.entries(world.verbs ?? {})
      .filter(([, verb]) => verb.do || verb.refuse !== undefined)
      .map(([instead, verb]) => ({ instead, do: verb.do, refuse: verb.refuse })),
  ];
  const twins = new Map<string, number>();
  return definitions.map((definition) => {
    const rule = compileRule(definition, things);
    return definition.once ? onlyOnce(rule, twins) : rule;
  });
}

function rulesOfCharacter(id: string, character: CharacterDefinition, wording: Wording): Source[] {
  const { talk, topics, gifts, blocks, accepts } = character;
  const rules: Source[] = [];
  for (const { when, say } of typeof talk === "string" ? [{ when: undefined, say: talk }] : many(talk)) {
    rules.push({ instead: "talk", item: id, when, do: { say } });
  }
  for (const { about, when, say, do: rest } of many(topics)) {
    rules.push({ instead: "ask", item: id, topic: about, when, do: { say, do: rest } });
  }
  const accept = (item: string, say = wording("give"), rest: Effect = {}): Effect => ({
    move: { thing: item, to: id },
    say,
    ...rest,
  });
  for (const { item: items, when, say, gives, do: rest, refuse } of many(gifts)) {
    const rule = { instead: "give", target: id, when };
    // A refusal of everything else must not hide what is simply accepted.
    for (const item of items ? [] : many(accepts)) rules.push({ ...rule, item, do: accept(item) });
    if (refuse !== undefined) rules.push({ ...rule, item: items, refuse });
    const trade = { do: [{ move: many(gives).map((thing) => ({ thing, to: PLAYER })) }, ...many(rest)] };
    for (const item of refuse === undefined ? many(items) : [])
      rules.push({ ...rule, item, do: accept(item, say, trade) });
  }
  for (const { exit, in: rooms, until, say } of many(blocks)) {
    const refuse = say ?? wording("blocked");
    rules.push({ instead: "go", exit, in: rooms, when: { here: id, not: until }, refuse, blocker: id });
  }
  return rules;
}

function compileRule(rule: Source, things: ReadonlyMap<string, Entity>): Rule {
  const verbs = many(rule.instead ?? rule.after);
  return {
    phase: rule.instead ? "instead" : rule.after ? "after" : rule.enter ? "enter" : "turn",
    verbs: verbs.includes("anything") ? [] : verbs,
    except: many(rule.except),
    items: many(rule.item),
    targets: many(rule.target),
    exits: many(rule.exit).map(exitKey),
    topics: [...new Set(many(rule.topic).flatMap((topic) => phrasesOf(topic, things.get(topic))))],
    rooms: many(rule.enter ?? rule.in),
    test: compileCondition(rule.when),
    changes: compileEffects(rule.do),
    refuse: rule.refuse?.trim(),
    blocker: rule.blocker,
  };
}

function phrasesOf(topic: string, thing: Entity | undefined): string[] {
  const names = thing ? [topic, thing.name, wordsOf(thing.name).at(-1) ?? "", ...thing.aliases] : [topic];
  return names
    .map((name) =>
      wordsOf(name)
        .join(" ")
        .replace(/^(the|an?) /, ""),
    )
    .filter(Boolean);
}

// The flag is named after what the rule does and not after its place or prose, so saves outlive edits.
function onlyOnce(rule: Rule, twins: Map<string, number>): Rule {
  const { phase, verbs, items, targets, rooms, test, changes } = rule;
  const essence = JSON.stringify([phase, verbs, items, targets, rooms, test, changes], (key, value) =>
    key === "text" ? undefined : value,
  );
  const twin = twins.get(essence) ?? 0;
  twins.set(essence, twin + 1);
  const name = `once:${hash(essence + twin).toString(36)}`;
  return {
    ...rule,
    test: { kind: "all", tests: [{ kind: "not", test: { kind: "flag", name } }, test] },
    changes: [{ kind: "flag", name, value: true }, ...changes],
  };
}
