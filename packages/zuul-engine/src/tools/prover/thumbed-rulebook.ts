import type { Action } from "../../rules/events";
import { Rulebook } from "../../rules/rulebook";
import type { Rule } from "../../world/logic";

interface Page {
  readonly next: Map<string | undefined, Page>;
  rules?: readonly Rule[];
}

function turn({ next }: Page, key: string | undefined): Page {
  let page = next.get(key);
  if (!page) {
    page = { next: new Map() };
    next.set(key, page);
  }
  return page;
}

/** A rulebook that keeps its answers, for a search that tries the same commands again and again. */
export class ThumbedRulebook extends Rulebook {
  private readonly first: Page = { next: new Map() };

  override forAction(phase: Rule["phase"], room: string, action: Action, isFree: boolean): readonly Rule[] {
    const { verb, item, target, exit, topic } = action;
    let page = this.first;
    for (const key of [phase, verb, exit, topic, target, item, room]) page = turn(page, key);
    page.rules ??= super.forAction(phase, room, action, isFree);
    return page.rules;
  }
}
