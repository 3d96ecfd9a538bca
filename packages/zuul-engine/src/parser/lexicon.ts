import type { Story } from "../turn/story";
import { patternsOf } from "../verbs/repertoire";
import { pluralOf } from "../world/english";
import { isSlot, type Pattern } from "../world/grammar";
import type { Entity, Room } from "../world/model";
import { COMPASS, file, isPunctuation, tokensOf, wordsOf } from "../world/words";
import { CONJUNCTIONS, META_GRAMMAR, nameKey } from "./vocabulary";

/** One pattern of one verb. */
export interface Line {
  readonly verb: string;
  readonly pattern: Pattern;
  readonly isMeta: boolean;
  /** It is the verb's first pattern. */
  readonly isMain: boolean;
}

/** The words for one thing. */
export interface Naming {
  /** Its name as `nameKey` gives it. Things with the same key are alike. */
  readonly key: string;
  readonly words: readonly string[];
  /** Words that speak of several. */
  readonly plurals: readonly string[];
  /** The last word of its name and of each alias. */
  readonly heads: readonly string[];
}

/** The words of a world, indexed so that a command costs the same in a large world as in a small one. */
export class Lexicon {
  /** By first word: the author's first, then the most wordy first. */
  readonly lines = new Map<string, Line[]>();
  /** The words of patterns other than their first. */
  readonly particles = new Set<string>();
  readonly things = new Map<string, Entity[]>();
  readonly rooms = new Map<string, Room[]>();
  readonly exitWords = new Set<string>(COMPASS.keys());
  /** For "salt and pepper" or "no . 5": the ids whose names have those three tokens in a row. */
  readonly joints = new Map<string, string[]>();
  readonly keys = new Set<string>();
  private readonly namings: Naming[] = [];

  constructor(story: Story) {
    this.addGrammar(story);
    for (const thing of story.things.values()) this.addThing(thing);
    for (const room of story.rooms.values()) {
      for (const name of [room.name, room.id, ...room.aliases])
        for (const word of this.learn(name, room.id)) file(this.rooms, word, room);
      for (const { key } of room.exits) for (const word of key.split(" ")) this.exitWords.add(word);
    }
  }

  naming(thing: Entity): Naming {
    return this.namings[thing.index] as Naming;
  }

  private addGrammar({ verbs }: Story): void {
    const own: Line[] = [];
    const stock: Line[] = Object.entries(META_GRAMMAR).flatMap(([verb, grammar]) =>
      patternsOf(verb, grammar, true).map((pattern, at) => ({
        verb,
        pattern,
        isMeta: true,
        isMain: at === 0,
      })),
    );
    for (const [verb, { patterns, added }] of verbs) {
      for (const [at, pattern] of patterns.entries())
        (added.includes(pattern) ? own : stock).push({ verb, pattern, isMeta: false, isMain: at === 0 });
    }
    const wordiness = ({ pattern }: Line): number => pattern.filter((part) => !isSlot(part)).length;
    for (const line of [own, stock].flatMap((lines) => lines.sort((a, b) => wordiness(b) - wordiness(a)))) {
      const [first = [], ...rest] = line.pattern.flatMap((part) => (isSlot(part) ? [] : [part]));
      for (const word of first) file(this.lines, word, line);
      for (const word of rest.flat()) this.particles.add(word);
    }
  }

  private addThing(thing: Entity): void {
    const names = [thing.name, ...thing.aliases].map((name) => this.learn(name, thing.id));
    const words = names.flat();
    // "The porter's key" answers to "porter key" too.
    for (const [, owner = ""] of thing.name.matchAll(/(?<!\S)(\S+)['’]s /g)) words.push(...wordsOf(owner));
    const singulars = new Set(words);
    const plurals = [thing.pluralName, ...thing.aliases.map(pluralOf)]
      .flatMap(wordsOf)
      .filter((word) => !singulars.has(word));
    const heads = names.map((name) => name.at(-1) ?? "");
    this.namings[thing.index] = { key: nameKey(names[0] ?? []), words, plurals, heads };
    if (thing.key !== undefined) this.keys.add(thing.key);
    if (thing.kind !== "player") for (const word of [...words, ...plurals]) file(this.things, word, thing);
  }

  private learn(name: string, id: string): string[] {
    const tokens = tokensOf(name);
    for (const [at, token] of tokens.entries()) {
      if (at > 0 && (isPunctuation(token) || CONJUNCTIONS.has(token)))
        file(this.joints, `${tokens[at - 1]} ${token} ${tokens[at + 1] ?? ""}`, id);
    }
    return tokens.filter((token) => !isPunctuation(token));
  }
}

const lexicons = new WeakMap<Story, Lexicon>();

export function lexiconOf(story: Story): Lexicon {
  const lexicon = lexicons.get(story) ?? new Lexicon(story);
  lexicons.set(story, lexicon);
  return lexicon;
}
