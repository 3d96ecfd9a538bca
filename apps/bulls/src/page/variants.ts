import { CLASSIC, MASTERMIND, type Reply, type Rules } from "@labs/bulls-core";
import type { Strategy } from "@labs/bulls-core/solver";
import { count } from "../wording";

/** One of the two games on the page: its rules, and how it looks and speaks. */
export interface Variant {
  readonly id: "classic" | "mastermind";
  readonly title: string;
  readonly rules: Rules;
  /** What the solver is asked for. */
  readonly strategy?: Strategy;
  /** What a secret is, to follow "find" or "think of". */
  readonly secret: string;
  readonly symbol: string;
  /** What the two kinds of mark are called. */
  readonly marks: Readonly<Record<keyof Reply, string>>;
  /** The names of symbols that are drawn as pegs. */
  readonly pegs?: Readonly<Record<string, string>>;
}

export const DIGITS: Variant = {
  id: "classic",
  title: "Classic",
  rules: CLASSIC,
  secret: "four different digits",
  symbol: "digit",
  marks: { bulls: "bull", cows: "cow" },
};

export const PEGS: Variant = {
  id: "mastermind",
  title: "Mastermind",
  rules: MASTERMIND,
  // No tree is stored for it, but a worker proves any position in a moment.
  strategy: "optimal",
  secret: "four pegs of any colours",
  symbol: "peg",
  marks: { bulls: "black pin", cows: "white pin" },
  pegs: {
    1: "red circle",
    2: "blue square",
    3: "yellow triangle",
    4: "green diamond",
    5: "purple star",
    6: "white cross",
  },
};

/** The variants by their ids. */
export const VARIANTS: Readonly<Record<Variant["id"], Variant>> = { classic: DIGITS, mastermind: PEGS };

/** A code as a screen reader should say it. */
export function spoken({ pegs }: Variant, code: string): string {
  return [...code].map((symbol) => pegs?.[symbol] ?? symbol).join(pegs ? ", " : " ");
}

/** A reply in the variant's own words. */
export function spokenReply({ marks }: Variant, { bulls, cows }: Reply): string {
  return `${count(bulls, marks.bulls)}, ${count(cows, marks.cows)}`;
}
