import type { Reply } from "../game/score";

// Replies are numbered by the symbols in common (bulls plus cows) and then by bulls: 0/0, 0/1, 1/0, 0/2...
// The numbers have no gaps, the winning reply is the last, and for up to 21 symbols they fit a byte.

/** The number of the reply with this many symbols in common and no bull. Each bull adds one. */
export function firstReplyWith(common: number): number {
  return (common * (common + 1)) >> 1;
}

/** The number of a reply. */
export function replyNumber({ bulls, cows }: Reply): number {
  return firstReplyWith(bulls + cows) + bulls;
}

/** The reply with a number, spelled as trees key it: "1/2" for one bull and two cows. */
export function replyKey(number: number): string {
  let common = 0;
  while (firstReplyWith(common + 1) <= number) common++;
  const bulls = number - firstReplyWith(common);
  return `${bulls}/${common - bulls}`;
}
