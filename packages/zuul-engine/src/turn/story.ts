import { ZuulError } from "../error";
import { Rulebook } from "../rules/rulebook";
import { type KnownVerb, repertoire } from "../verbs/repertoire";
import type { Verb } from "../verbs/verb";
import type { Model } from "../world/model";
import type { Names } from "../world/names";
import { nodeOfValue } from "../world/node";
import { Problems } from "../world/problems";
import { Reader } from "../world/reader";
import type { Effect } from "../world/rule-definition";
import { effects } from "../world/schema";

/** A world that is ready to be played: what the public `World` hides. */
export interface Story extends Model {
  readonly verbs: ReadonlyMap<string, KnownVerb>;
  readonly rulebook: Rulebook;
  readonly names: Names;
}

export function storyFrom(model: Model, names: Names, custom: readonly Verb[]): Story {
  return { ...model, names, verbs: repertoire(model, custom), rulebook: new Rulebook(model.rules) };
}

/** The effects that a caller's verb returned, checked as those of a world file are. */
export function checkedEffects(story: Story, verb: string, returned: unknown): readonly Effect[] {
  const problems = new Problems();
  const read = new Reader(story.names, problems).read(nodeOfValue(returned), effects, { key: "effects" });
  const { message } = problems.error();
  if (message) throw new ZuulError("invalid-verb", `The verb "${verb}" returned a wrong effect: ${message}`);
  return read as Effect[];
}
