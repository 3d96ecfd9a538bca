const set = (words: string): ReadonlySet<string> => new Set(words.split(" "));

export const ARTICLES = set(
  "the a an my some another any this that these those his her its their your other",
);
export const EVERYTHING = set("all everything both every each");
export const REST = set("rest remainder remaining others");
export const EXCEPT = set("except but excluding");
/** Words that join two things or two commands, unless they are inside a name. */
export const CONJUNCTIONS = set("and then except but");
export const PREPOSITIONS = set("of in into inside on onto to from off with at for about up down out under");
export const SELF = set("me myself self yourself");
export const PRONOUNS = set("it him her them this that");
/** The full stop after these does not end a command. */
export const TITLES = set("mr mrs ms dr prof st");

const CARDINALS =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split(
    " ",
  );
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");

export function cardinalOf(word = ""): number | undefined {
  return /^\d+$/.test(word) ? Number(word) : CARDINALS.indexOf(word) + 1 || undefined;
}

export function ordinalOf(word = ""): number | undefined {
  return /^\d+(st|nd|rd|th)$/.test(word)
    ? Number.parseInt(word, 10)
    : ORDINALS.indexOf(word) + 1 || undefined;
}

export function cardinalWord(count: number): string {
  return CARDINALS[count - 1] ?? String(count);
}

export function ordinalWord(place: number): string {
  const suffix = Math.floor(place / 10) % 10 === 1 ? "th" : (["th", "st", "nd", "rd"][place % 10] ?? "th");
  return ORDINALS[place - 1] ?? `${place}${suffix}`;
}

/** Words that shape a noun phrase without naming anything. */
export const FUNCTION_WORDS: ReadonlySet<string> = new Set([
  ...ARTICLES,
  ...EVERYTHING,
  ...EXCEPT,
  ...CONJUNCTIONS,
  ...PREPOSITIONS,
  ...SELF,
  ...PRONOUNS,
  ...CARDINALS,
  ...ORDINALS,
  "ones",
  "please",
]);

/** A name as it is compared: without articles and conjunctions, unless it has nothing else. */
export function nameKey(words: readonly string[]): string {
  const core = words.filter((word) => !/^(the|an?)$/.test(word) && !CONJUNCTIONS.has(word));
  return (core.length > 0 ? core : words).join(" ");
}

/** Commands about the game, which are no part of its story. */
export const META_GRAMMAR = {
  back: ["back|return|retreat", "go|walk|run|head|turn back"],
  "go-to": [
    "go|walk|run|head|return|travel to <room>",
    "go|walk|run|head back to <room>",
    "goto|visit|go|enter <room>",
  ],
  exits: ["exits", "look|l|examine|x north|south|east|west|northeast|northwest|southeast|southwest|n|s|e|w"],
  score: ["score|points"],
  again: ["again|g"],
  undo: ["undo"],
  save: ["save", "save game"],
  restore: ["restore|load", "restore|load game"],
  restart: ["restart", "restart game"],
  quit: ["quit|q"],
  help: ["help|commands|instructions", "help <topic>", "how do i play", "how to play"],
} as const;

export type MetaVerb = keyof typeof META_GRAMMAR;
