import type { SlotKind } from "../world/grammar";
import type { Entity } from "../world/model";
import type { Context } from "./context";
import { fitOf } from "./likely";
import { named, without } from "./naming";

// From this fit up, a thing needs no step before it can be acted on but being taken out of a bag.
const AT_HAND = 2;

/**
 * What "the rest" means: more things of the sort last dealt with, or if there are none, what "all" covers.
 * Either way it leaves out what was just dealt with.
 */
export function remainder(context: Context, kind: SlotKind, all: readonly Entity[]): Entity[] {
  const { lexicon, scene, pronouns } = context;
  const [last] = pronouns.it ?? [];
  if (last === undefined) return [...all];
  // A group that the last thing has left is no longer what was just dealt with.
  const group = pronouns.them ?? [];
  const isTogether =
    group.at(-1) === last && group.every((id) => scene.holderOf(id) === scene.holderOf(last));
  const done = (isTogether ? group : [last]).map((id) => scene.item(id));
  const covered = new Set(all);
  const sort = lexicon.naming(scene.item(last)).heads[0] ?? "";
  const isOfSort = (thing: Entity): boolean => lexicon.naming(thing).heads[0] === sort;
  const kin = without(done.every(isOfSort) ? named(context, [sort]) : [], done).filter(
    (thing) => isOfSort(thing) && (covered.has(thing) || fitOf(context, kind, thing) >= AT_HAND),
  );
  return kin.length > 0 ? kin : without(all, done);
}
