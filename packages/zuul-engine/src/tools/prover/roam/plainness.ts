import type { Rule } from "../../../world/logic";
import { type Entity, PLAYER } from "../../../world/model";
import { fitsObjects, fitsVerb } from "../filters";
import type { Relevance } from "../relevance";
import { destinationsOf, isHolder, isMove } from "../survey";

const CARRYING = ["take", "drop", "wear", "take-off"];
const HANDLING = [...CARRYING, "open", "close", "lock", "unlock"];

export const putVerbOf = ({ container }: Entity): string => (container ? "put-in" : "put-on");

/** Which things the rules leave alone enough for the player to arrange them at will. */
export class Plainness {
  /** Portable things whose place may be left open. */
  readonly items = new Set<string>();
  /** Things that may be opened and closed with nothing the wiser. */
  readonly lids = new Set<string>();
  /** Things that may be locked and unlocked with nothing the wiser. */
  readonly locks = new Set<string>();
  /** Things of which a test asks whether they lie right on a floor, or right in the player's hands. */
  readonly exact = new Set<string>();
  /** Things whose states some rule sets. */
  readonly reset = new Set<string>();
  /** Rules on the handling of anything at all. */
  readonly sweeping: readonly Rule[];
  /** For each plain item, the rules on taking, dropping and wearing it. */
  readonly guards = new Map<string, readonly Rule[]>();
  private readonly rules: readonly Rule[];
  private readonly pairs = new Set<string>();
  private readonly stowable = new Map<string, boolean>();

  constructor(private readonly relevance: Relevance) {
    const { story, survey, live } = relevance;
    const isSweeping = (rule: Rule): boolean => HANDLING.some((verb) => fitsObjects(story, rule, verb));
    this.sweeping = [...live].filter(isSweeping);
    this.rules = [...live].filter(
      (rule) => !isSweeping(rule) && HANDLING.some((verb) => fitsVerb(story, rule, verb)),
    );
    const marks = this.marks();
    const isFree = [...HANDLING, "put-in", "put-on"].some((verb) => story.verbs.get(verb)?.free);
    for (const id of isFree ? [] : relevance.things) {
      const thing = survey.thing(id);
      const has = (mark: string): boolean => marks.has(`${mark} ${id}`);
      const hasRule = (verbs: string[], target?: string): boolean =>
        this.rules.some((rule) => verbs.some((verb) => fitsObjects(story, rule, verb, id, target)));
      if (thing.openable && !has("asks open") && !hasRule(["open", "close"])) this.lids.add(id);
      const isLockAlone = !has("asks locked") && !has("sets locked") && !has("sets open");
      if (
        this.lids.has(id) &&
        thing.key !== undefined &&
        isLockAlone &&
        !hasRule(["lock", "unlock"], thing.key)
      )
        this.locks.add(id);
      const mayPartWithContents =
        has("moves") || has("given") || thing.edible || (thing.openable && !this.lids.has(id));
      const isBound =
        has("bound") ||
        has("sets worn") ||
        (isHolder(thing) && mayPartWithContents) ||
        (thing.weight > 0 && relevance.quantities.has("weight")) ||
        (thing.light && thing.switchable && survey.hasDarkness);
      if (thing.fixed || isBound) continue;
      this.items.add(id);
      const verbs = CARRYING.filter((verb) => thing.wearable || verb === "take" || verb === "drop");
      this.guards.set(
        id,
        this.rules.filter((rule) => verbs.some((verb) => fitsObjects(story, rule, verb, id))),
      );
    }
  }

  /** Whether a test asks if this item is in this holder. */
  asksAbout(item: string, holder: string): boolean {
    return this.pairs.has(`${item}\n${holder}`);
  }

  /** Whether putting this item in this holder means nothing to any rule. */
  isStowable(item: string, holder: Entity): boolean {
    const { story, live } = this.relevance;
    const pair = `${item}\n${holder.id}`;
    let isPlain = this.stowable.get(pair);
    isPlain ??=
      !this.pairs.has(pair) &&
      ![...live].some((rule) => fitsObjects(story, rule, putVerbOf(holder), item, holder.id));
    this.stowable.set(pair, isPlain);
    return isPlain;
  }

  private marks(): Set<string> {
    const { relevance } = this;
    const { story, survey } = relevance;
    const marks = new Set<string>();
    const holders = [...relevance.things].filter((id) => isHolder(survey.thing(id)));
    for (const atom of relevance.atoms) {
      if (atom.kind === "is") marks.add(`asks ${atom.trait} ${atom.thing}`);
      if (!("place" in atom) || atom.place === null) continue;
      if (atom.place === PLAYER || story.rooms.has(atom.place)) {
        if (atom.kind === "at") this.exact.add(atom.thing);
      } else this.pairs.add(`${atom.thing}\n${atom.place}`);
      if (atom.kind === "within" && holders.includes(atom.place) && holders.length > 1)
        marks.add(`bound ${atom.thing}`);
    }
    for (const change of survey.changes.filter((one) => relevance.feels(one))) {
      if (change.kind === "set") marks.add(`sets ${change.trait} ${change.thing}`);
      if (change.kind === "set") this.reset.add(change.thing);
      if (change.kind === "join") marks.add(`bound ${change.other}`);
      if (isMove(change)) marks.add(`moves ${change.thing}`);
      for (const place of destinationsOf(change)) marks.add(`bound ${place}`);
    }
    for (const id of relevance.things)
      for (const gift of survey.thing(id).accepts) marks.add(`given ${gift}`);
    return marks;
  }
}
