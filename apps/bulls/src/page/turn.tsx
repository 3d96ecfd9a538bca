import type { Clue } from "@labs/bulls-core";
import type { ComponentChildren, JSX } from "preact";
import { Code, Marks } from "./pieces";
import { spokenReply, type Variant } from "./variants";

interface TurnProps {
  readonly variant: Variant;
  /** From 0. */
  readonly index: number;
  /** A whole clue, or a code that has no reply yet. */
  readonly entry: Clue | string;
  readonly state?: "current" | "unplayed" | "conflict";
  /** Stands in for the reply in words. */
  readonly children?: ComponentChildren;
}

/** One row of a board. */
export function Turn({ variant, index, entry, state, children }: TurnProps): JSX.Element {
  const clue = typeof entry === "string" ? undefined : entry;
  const won = clue?.bulls === variant.rules.length ? "won" : undefined;
  return (
    <li class="turn" data-state={state ?? won} aria-hidden={state === "unplayed"}>
      <span class="number">{index + 1}</span>
      <Code variant={variant} code={typeof entry === "string" ? entry : entry.guess} />
      {clue && <Marks variant={variant} reply={clue} />}
      {children ||
        (clue && (
          <span class="words" aria-hidden="true">
            {spokenReply(variant, clue).replace(/ pins?/g, "")}
          </span>
        ))}
    </li>
  );
}
