import { cardinalWord } from "../parser/vocabulary";
import type { Scene } from "../state/scene";
import type { Entity } from "../world/model";
import { file } from "../world/words";

/** What the placeholders of a message stand for. */
export interface Values {
  readonly item?: readonly Entity[];
  readonly target?: readonly Entity[];
  readonly text?: string;
  readonly verb?: string;
  readonly topic?: string;
  readonly room?: string;
  readonly amount?: number;
}

const PLACEHOLDER = /\{(?:([aA]) )?(\w+)(?::([^{}|]*)(?:\|([^{}]*))?)?\}/g;

/** The message that has this key, filled in. */
export function message(scene: Scene, key: string, values: Values = {}): string {
  return filled(scene, scene.model.messages.get(key) ?? "", values);
}

/** Fills in `{item}`, `{a item}`, `{Item}`, `{item:is|are}` and the like. Other braces stay as they are. */
export function filled(scene: Scene, template: string, values: Values = {}): string {
  if (!template.includes("{")) return template;
  return template.replace(
    PLACEHOLDER,
    (whole, indefinite?: string, name = "", one?: string, several?: string) => {
      if (name === "counter" && one !== undefined) return String(scene.counter(one));
      const value = valueFor(scene, name, values);
      if (value === undefined) return whole;
      const isPlural = typeof value === "object" ? value.length > 1 || value[0]?.isPlural : value !== 1;
      if (one !== undefined) return isPlural ? (several ?? "") : one;
      const text = typeof value === "object" ? listOf(scene, value, indefinite === undefined) : String(value);
      return /^[A-Z]/.test(indefinite ?? name) ? text.replace(/^./u, (letter) => letter.toUpperCase()) : text;
    },
  );
}

function valueFor(scene: Scene, name: string, values: Values): Values[keyof Values] {
  switch (name) {
    case "score":
      return scene.score;
    case "turns":
      return scene.turns;
    case "limit":
      return scene.maxWeight;
    case "maxScore":
      return scene.model.maxScore;
    default: {
      const key = name.toLowerCase();
      return Object.hasOwn(values, key) ? values[key as keyof Values] : undefined;
    }
  }
}

export function definite({ article, name }: Entity): string {
  return article === "" ? name : `${/^(your|my|his|her|their)$/.test(article) ? article : "the"} ${name}`;
}

export function indefinite({ article, name }: Entity): string {
  return article === "" ? name : `${article} ${name}`;
}

/** "A lamp, three gold coins and Morag". */
function listOf(scene: Scene, things: readonly Entity[], isDefinite: boolean): string {
  const groups = new Map<string, Entity[]>();
  for (const thing of things) file(groups, thing.name, thing);
  const phrases = [...groups.values()].map((group) => {
    const [first] = group as [Entity];
    if (group.length > 1) return `${cardinalWord(group.length)} ${first.pluralName}`;
    return isDefinite ? definite(first) : indefinite(first);
  });
  return joined(scene, phrases, "and");
}

export function joined(scene: Scene, phrases: readonly string[], conjunction: "and" | "or"): string {
  if (phrases.length < 2) return phrases.join("");
  return `${phrases.slice(0, -1).join(", ")} ${message(scene, conjunction)} ${phrases.at(-1)}`;
}
