import { Scene } from "../state/scene";
import type { State } from "../state/state";
import type { Story } from "../turn/story";
import { type Lexicon, lexiconOf } from "./lexicon";

/** The ids that each pronoun stands for. */
export type Pronouns = Readonly<Partial<Record<"it" | "him" | "her" | "them", readonly string[]>>>;

/** All that the meaning of a command depends on. */
export interface Context {
  readonly story: Story;
  readonly lexicon: Lexicon;
  readonly scene: Scene;
  readonly pronouns: Pronouns;
}

export function contextOf(story: Story, state: State, pronouns: Pronouns = {}): Context {
  return { story, lexicon: lexiconOf(story), scene: new Scene(story, state), pronouns };
}
