import type { Action, GameEvent } from "../rules/events";

/** A command with a hole in it, which the player's next line may fill. */
export interface Question {
  readonly before: readonly string[];
  readonly after: readonly string[];
  /** The ids of the things or rooms to choose between. Empty if the words were missing altogether. */
  readonly options: readonly string[];
}

/**
 * How well a reading explains the words. Half a command that makes sense and ends in a preposition
 * beats a whole one that does not, so "put lamp on" asks "on what?" while "put hat on" wears it.
 */
export const RANK = {
  vague: 1,
  noExit: 2,
  specific: 3,
  bare: 3.5,
  strained: 4.1,
  part: 4.2,
  /** A whole command whose "all" covers nothing, which is no reason to ask for more words. */
  empty: 4.9,
  whole: 5,
  opened: 6,
  sensible: 7,
} as const;

interface Common {
  readonly verb: string | null;
  readonly rank: number;
}

export interface Command extends Common {
  readonly kind: "command";
  readonly verb: string;
  readonly isMeta: boolean;
  readonly actions: readonly Action[];
  readonly isGroup: boolean;
  /** For "go to". */
  readonly room?: string;
}

export interface Unfinished extends Common {
  readonly kind: "question";
  readonly question: Question;
  readonly event: GameEvent;
  /** The thing that goes without saying, if one does. */
  readonly obvious?: string;
}

export interface Failure extends Common {
  readonly kind: "failure";
  readonly because: string;
  readonly item?: string;
  /** The word that "oops" would replace. */
  readonly at?: number;
}

export type Reading = Command | Unfinished | Failure;
