import type { Room } from "../world/model";
import { COMPASS, wordsOf } from "../world/words";
import type { Context } from "./context";
import { named } from "./naming";
import type { Choice, Span } from "./noun-list";
import { ARTICLES, nameKey } from "./vocabulary";

const OTHER_WAYS = new Map([
  ["upstairs", "up"],
  ["downstairs", "down"],
  ["enter", "in"],
  ["get in", "in"],
]);
const STAIRS = /^(stairs|steps|staircase|stairway|ladder|trapdoor)$/;
export const LEAVING = /^(exit|leave|get out)( room| the room| here)?$/;

const withoutArticle = (words: readonly string[]): readonly string[] =>
  words.length > 1 && ARTICLES.has(words[0] ?? "") ? words.slice(1) : words;

/** The exit that the words name by themselves: one of this room's, or any direction. */
export function exitNamed({ scene, lexicon }: Context, words: readonly string[]): string | undefined {
  if (words.length > 6) return undefined;
  const phrase = words.join(" ");
  const key = COMPASS.get(phrase) ?? phrase;
  if (
    COMPASS.has(key) ||
    (lexicon.exitWords.has(words[0] ?? "") && scene.exits().some((exit) => exit.key === key))
  )
    return key;
  if (!LEAVING.test(phrase)) return OTHER_WAYS.get(phrase);
  const [only, second] = scene.exits();
  return only && !second ? only.key : scene.exit("out") || phrase === "get out" ? "out" : undefined;
}

/** The exit that the words in a gap mean: by its name, its door or the room beyond. */
export function exitMeant(
  context: Context,
  words: readonly string[],
  { start, end }: Span,
): string | Choice | undefined {
  const { scene } = context;
  const phrase = withoutArticle(words.slice(start, end));
  const direct = exitNamed(context, words.slice(start, end)) ?? exitNamed(context, phrase);
  if (direct !== undefined) return direct;
  const it = phrase.join() === "it" ? context.pronouns.it?.map((id) => scene.item(id)) : undefined;
  const doors = (it ?? named(context, phrase)).filter(({ id, door }) => door && scene.isVisible(id));
  if (doors.length > 1) return { start, end, options: doors };
  const exits = scene.exits();
  if (doors[0]) return exits.find(({ door }) => door === doors[0]?.id)?.key;
  const inSight = named(context, phrase);
  const lead = words[start - 1] ?? "";
  if (STAIRS.test(phrase.at(-1) ?? "") && inSight.every(({ kind }) => kind === "decor")) {
    const [only, second] = exits.filter(({ key }) => key === "up" || key === "down");
    return lead === "up" || lead === "down" ? lead : second ? undefined : only?.key;
  }
  const rooms = roomsCalled(context, phrase).map(({ id }) => id);
  if (/^(leave|exit)$/.test(words[0] ?? ""))
    return rooms.includes(scene.room) ? exitNamed(context, ["leave"]) : undefined;
  // "Go" and "go to" lead to an unvisited room only if it is part of the scenery.
  const isOffered = (lead !== "to" && lead !== "go") || inSight.some(({ scenery }) => scenery);
  const ways = isOffered ? exits.filter(({ to }) => rooms.includes(to)) : [];
  return new Set(ways.map(({ to }) => to)).size === 1 ? ways[0]?.key : undefined;
}

function roomsCalled({ lexicon }: Context, words: readonly string[]): Room[] {
  const [rarest = []] = words
    .map((word) => lexicon.rooms.get(word) ?? [])
    .sort((a, b) => a.length - b.length);
  return rarest.filter((room) => hasWords([room.name, room.id, ...room.aliases].join(" "), words));
}

function hasWords(text: string, words: readonly string[]): boolean {
  const own = wordsOf(text);
  return words.every((word) => own.includes(word));
}

/** The rooms that the player has been in and may mean: by their names, or failing that their descriptions. */
export function roomsMeant(context: Context, phrase: readonly string[], byDescription: boolean): Room[] {
  const { scene, story } = context;
  const words = withoutArticle(phrase);
  if (words[0]?.startsWith("=")) return [story.rooms.get(words[0].slice(1)) ?? []].flat();
  const called = roomsCalled(context, words);
  const rooms = called.filter(({ id }) => scene.hasVisited(id));
  const exact = rooms.filter(({ name }) => nameKey(wordsOf(name)) === nameKey(words));
  if (called.length > 0 && (rooms.length > 0 || !byDescription)) return exact.length > 0 ? exact : rooms;
  if (!byDescription || words.every((word) => word.length < 3 || ARTICLES.has(word) || COMPASS.has(word)))
    return [];
  return scene
    .visitedRooms()
    .filter((room) => hasWords(`${room.name} ${scene.passage(room.description) ?? ""}`, words));
}
