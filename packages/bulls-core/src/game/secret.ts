import { createDice } from "./dice";
import type { Rules } from "./rules";
import { splitSymbols } from "./symbols";

/** Draws a legal code. All are equally likely, since each place has as many choices whatever came before. */
export function drawSecret(rules: Rules, seed: number | string): string {
  const roll = createDice(seed);
  const symbols = splitSymbols(rules.symbols);
  const code: string[] = [];
  while (code.length < rules.length) {
    const choices = symbols.filter((symbol) =>
      code.length === 0 ? rules.leadingZero || symbol !== "0" : rules.repeats || !code.includes(symbol),
    );
    code.push(choices[roll(choices.length)] as string);
  }
  return code.join("");
}
