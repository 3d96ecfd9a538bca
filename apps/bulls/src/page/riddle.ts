import type { Clue } from "@labs/bulls-core";
import { candidates } from "@labs/bulls-core/solver";
import { useStored } from "./use-stored";
import { VARIANTS, type Variant } from "./variants";

/** What the player has told of a secret that only they know, as the browser's storage keeps it. */
export interface Riddle {
  readonly format: 1;
  readonly variant: Variant["id"];
  readonly clues: readonly Clue[];
}

/** The riddle, which survives a reload. */
export function useRiddle(): [Riddle, (riddle: Riddle) => void] {
  return useStored<Riddle>({
    key: "mine",
    what: "saved Guess mine game",
    fresh: () => ({ format: 1, variant: "classic", clues: [] }),
    check: ({ format, variant, clues }) => {
      if (!Object.hasOwn(VARIANTS, variant)) throw new Error("It has other rules.");
      const { rules } = VARIANTS[variant];
      // This throws at a malformed clue. Clues that only conflict are kept, for the player to mend.
      candidates(rules, clues);
      if (clues.some(({ bulls, cows }) => bulls + cows > rules.length))
        throw new Error("A reply has more marks than places.");
      return { format, variant, clues };
    },
  });
}
