import { type Rules, resolveRules } from "@labs/bulls-core";
import fc from "fast-check";
import { allCodes, clueFor } from "./plain-solver";

/** Every kind of rules with up to so many codes, the zero first, last and in the middle where it may not lead. */
export function smallRules(most: number): Rules[] {
  const kinds: Rules[] = [];
  for (let length = 1; length <= 12; length++) {
    for (let count = 1; count <= 9 && count ** length <= most * 100; count++) {
      const others = "123456789".slice(0, count - 1);
      const orders = new Set([`0${others}`, `${others}0`, `${others.slice(0, 1)}0${others.slice(1)}`]);
      for (const repeats of length <= count ? [false, true] : [true]) {
        kinds.push(resolveRules({ length, symbols: `0${others}`, repeats }));
        for (const symbols of count > 1 ? orders : []) {
          kinds.push(resolveRules({ length, symbols, repeats, leadingZero: false }));
        }
      }
    }
  }
  return kinds.filter((rules) => allCodes(rules).length <= most);
}

/** Games by some of these rules, with any legal guesses and true replies. */
export function anyGame(kinds: Rules[], maxClues: number) {
  return fc
    .tuple(fc.constantFrom(...kinds), fc.nat(), fc.array(fc.nat(), { maxLength: maxClues, size: "max" }))
    .map(([rules, hidden, guesses]) => {
      const codes = allCodes(rules);
      const secret = codes[hidden % codes.length]!;
      return { rules, codes, secret, clues: guesses.map((at) => clueFor(secret, codes[at % codes.length]!)) };
    });
}
