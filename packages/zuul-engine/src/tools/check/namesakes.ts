import { lexiconOf } from "../../parser/lexicon";
import { atomsOf, flatChanges } from "../../world/logic";
import type { Entity } from "../../world/model";
import { quoted } from "../../world/problems";
import { file } from "../../world/words";
import type { Survey } from "../prover/survey";
import { type Finding, warning } from "./finding";
import { decidingTests } from "./tests";

/** Things that the game presents under one name, though it matters which is which. */
export function checkNamesakes(survey: Survey): Finding[] {
  const { story } = survey;
  const lexicon = lexiconOf(story);
  const roles = new Map<string, string[]>();
  for (const [at, { items, targets }] of story.rules.entries())
    for (const id of [...items, ...targets]) file(roles, id, `rule ${at}`);
  for (const { id, key, accepts } of story.things.values()) {
    if (key !== undefined) file(roles, key, `key ${id}`);
    for (const gift of accepts) file(roles, gift, `gift ${id}`);
  }
  for (const [at, test] of decidingTests(survey).entries())
    for (const atom of atomsOf(test)) if ("thing" in atom) file(roles, atom.thing, `test ${at}`);
  // Gifts become one rule for each item, so it is the kinds of role that are compared, and keys by their locks.
  const natureOf = (thing: Entity): string => {
    const {
      id,
      kind,
      weight,
      fixed,
      container,
      surface,
      openable,
      key,
      switchable,
      wearable,
      edible,
      light,
    } = thing;
    const parts = new Set(roles.get(id)?.map((role) => role.replace(/^(rule|test) .*/, "$1")));
    const prose = [...thing.description, ...thing.text].map(({ say }) => say);
    return JSON.stringify([
      kind,
      weight,
      fixed,
      container,
      surface,
      openable,
      key,
      switchable,
      wearable,
      edible,
      light,
      prose,
      [...parts].sort(),
    ]);
  };
  const roomsOf = (thing: Entity): readonly string[] => {
    if (thing.door) return survey.roomsWith(thing.id);
    const outermost = survey.startsIn(thing).at(-1) ?? thing;
    return survey.staysPut(thing) && outermost.moves === "stay" ? [outermost.start.holder ?? ""] : [];
  };
  const mayMeet = (a: Entity, b: Entity): boolean => {
    const [mine, theirs] = [roomsOf(a), roomsOf(b)];
    return mine.length === 0 || theirs.length === 0 || mine.some((room) => theirs.includes(room));
  };
  // One thing that turns into another, as far as the player can tell.
  const swaps = story.rules
    .map(({ changes }) => flatChanges(changes).flatMap((change) => ("thing" in change ? change.thing : [])))
    .filter(({ length }) => length > 1);
  const isSwapped = (a: Entity, b: Entity): boolean =>
    [a, b].some(({ start }) => start.holder === null || start.hidden) &&
    swaps.some((moved) => moved.includes(a.id) && moved.includes(b.id));
  const groups = new Map<string, Entity[]>();
  for (const thing of story.things.values()) file(groups, lexicon.naming(thing).key, thing);
  return [...groups.values()].flatMap((group) => {
    const natures = group.length > 1 ? group.map(natureOf) : [];
    if (new Set(natures).size < 2 && !group.some(({ door }) => door)) return [];
    for (const [at, thing] of group.entries()) {
      const isApart = (other: Entity): boolean =>
        thing.kind === "decor" || other.kind === "decor"
          ? thing.start.holder !== other.start.holder
          : !mayMeet(thing, other);
      const twin = group.find(
        (other, index) =>
          index > at &&
          (natures[index] !== natures[at] || thing.door) &&
          !isApart(other) &&
          !isSwapped(thing, other),
      );
      if (!twin) continue;
      const message = `${quoted(thing.id)} and ${quoted(twin.id)} differ, but both are called ${quoted(thing.name)}, so the game treats either as what the player means. Give each a word of its own in its name.`;
      return warning("indistinguishable", thing.id, message);
    }
    return [];
  });
}
