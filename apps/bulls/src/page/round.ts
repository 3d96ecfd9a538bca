import { createSlot } from "@labs/app-kit/page";
import { createGame, type Game, viewGame } from "@labs/bulls-core";
import { useMemo, useState } from "preact/hooks";
import type { Variant } from "./variants";

/** A game against the page, as the browser's storage keeps it. */
export interface Round {
  readonly format: 1;
  readonly game: Game;
  readonly evil: boolean;
  readonly gaveUp: boolean;
}

/** A round with a fresh secret. */
export function newRound({ rules }: Variant, evil: boolean): Round {
  return { format: 1, game: createGame({ rules }), evil, gaveUp: false };
}

/** A variant's round, which survives a reload. */
export function useRound(variant: Variant): [Round, (round: Round) => void] {
  const slot = useMemo(
    () =>
      createSlot<Round>({
        key: `bulls:${variant.id}`,
        what: `saved ${variant.title} game`,
        encode: (round) => JSON.stringify(round),
        decode: (text) => readRound(variant, text),
      }),
    [variant],
  );
  const [round, setRound] = useState(() => slot.read() ?? newRound(variant, false));
  const change = (next: Round): void => {
    setRound(next);
    slot.write(next);
  };
  return [round, change];
}

function readRound(variant: Variant, text: string): Round {
  const { format, game, evil, gaveUp }: Round = JSON.parse(text) ?? {};
  if (format > 1) throw new Error(`It has the newer format ${format}.`);
  if (format !== 1) throw new Error("It is not a saved game.");
  if (JSON.stringify(viewGame(game).rules) !== JSON.stringify(variant.rules))
    throw new Error("It has other rules.");
  return { format, game, evil: evil === true, gaveUp: gaveUp === true };
}
