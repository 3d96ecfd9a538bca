import { wrongArgument } from "../error";
import { commandFor } from "../parser/command-for";
import { type Context, contextOf } from "../parser/context";
import { fitOf, OBVIOUS } from "../parser/likely";
import { distinct } from "../parser/naming";
import { describeRoom } from "../prose/descriptions";
import { commandWords } from "../prose/help";
import type { Action } from "../rules/events";
import { perform } from "../turn/perform";
import { isSlot, type Pattern } from "../world/grammar";
import { type Entity, PLAYER } from "../world/model";
import { fold, wordsOf } from "../world/words";
import { type Game, sessionOf } from "./session";

// In a crowded room, a longer list of things for one verb would help nobody.
const MAX_CANDIDATES = 40;
const LEFT_OUT = /^(go|search|show)$/;

/** The things that the player has been told of: not scenery that the room's text is silent about. */
function noticed({ scene }: Context): Entity[] {
  const told = new Set(wordsOf(describeRoom(scene)));
  return scene
    .scope()
    .filter(({ scenery, name }) => !scenery || wordsOf(name).every((word) => told.has(word)));
}

/**
 * Commands worth trying now: each exit, and what the verbs that `help` lists can do with the things in
 * sight. `play` understands each as it stands. Secret verbs and topics are left for the player to find.
 */
export function actions(game: Game): string[] {
  const { story, state } = sessionOf(game, "actions");
  if (state.status !== "playing") return [];
  const context = contextOf(story, state);
  const things = noticed(context).filter(({ kind }) => kind !== "decor");
  const found: Action[] = context.scene.exits().map(({ key }) => ({ verb: "go", exit: key }));
  for (const [verb, { patterns, secret, origin }] of story.verbs) {
    if (secret || (origin === "built-in" && LEFT_OUT.test(verb))) continue;
    for (const pattern of origin === "built-in" ? patterns.slice(0, 1) : patterns) {
      found.push(
        ...candidates(context, verb, pattern, things).filter((action) => perform(story, state, action).done),
      );
    }
  }
  const once = new Map(found.map((action) => [JSON.stringify(action), action]));
  return [...once.values()].flatMap((action) => commandFor(story, state, action) ?? []);
}

function candidates(context: Context, verb: string, pattern: Pattern, things: readonly Entity[]): Action[] {
  let found: Action[] = [{ verb }];
  for (const { kind, role } of pattern.filter(isSlot)) {
    if (role !== "item" && role !== "target") return [];
    const least = /^(held|key|loose)$/.test(kind) ? OBVIOUS : 1;
    const likely = things.filter(
      (thing) => fitOf(context, kind, thing) >= least && (verb !== "read" || thing.text.length > 0),
    );
    const some = distinct(context, likely).slice(0, MAX_CANDIDATES);
    found = found.flatMap((action) => some.map(({ id }) => ({ ...action, [role]: id })));
  }
  return found;
}

/**
 * The ways to finish the last word of a line, each as a whole line, sorted. It offers only command words,
 * exits, rooms that the player has been in and things that they have been shown.
 */
export function complete(game: Game, line: string): string[] {
  const { story, state, pending } = sessionOf(game, "complete");
  if (typeof line !== "string") throw wrongArgument("complete: the line", "a string", line);
  const context = contextOf(story, state);
  const { scene } = context;
  const lead = line.slice(0, Math.max(...[" ", ",", ".", ";"].map((mark) => line.lastIndexOf(mark))) + 1);
  const before = fold(lead.slice(-20)).trim();
  const exits = scene.exits().map(({ name }) => name);
  const nouns = noticed(context).flatMap(({ id, name }) => (id === PLAYER ? [] : name));
  let names = [...nouns, "all"];
  if (/(^|[.;]|\bthen)$/.test(before))
    names = [...commandWords(story), ...exits, ...(pending?.kind === "question" ? nouns : [])];
  else if (/\b(go|walk|run) to( the)?$/.test(before)) names = scene.visitedRooms().map(({ name }) => name);
  else if (/\b(go|walk|run)$/.test(before)) names = [...exits, "back", "to"];
  const begun = fold(line.slice(lead.length));
  const words = names
    .flatMap((name) => name.toLowerCase().split(/[\s,.]+/))
    .filter((word) => word && fold(word).startsWith(begun));
  return [...new Set(words)].sort().map((word) => lead + word);
}
