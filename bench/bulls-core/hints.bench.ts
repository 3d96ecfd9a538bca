import { CLASSIC, type Clue, createGame } from "@labs/bulls-core";
import { suggest } from "@labs/bulls-core/solver";
import { allCodes, clueFor, fitting, plainGuess } from "../../packages/bulls-core/test/plain-solver";
import type { Benchmark, Figure } from "../figure";
import { milliseconds, race } from "../measure";
import { cold } from "./cold";

const GAMES = 300;
const GUESSES = 4;
/** How many of the slowest hints are timed again from a cold start. */
const SUSPECTS = 8;

const randomCode = (seed: string): string => createGame({ seed }).secret;

/** Each position of games with random guesses, which soon leave the stored tree and make `suggest` search. */
function positions(): Clue[][] {
  return Array.from({ length: GAMES }).flatMap((_, game) => {
    const secret = randomCode(`secret ${game}`);
    const clues = Array.from({ length: GUESSES }, (_, turn) =>
      clueFor(secret, randomCode(`${game} ${turn}`)),
    );
    return clues.map((_, turn) => clues.slice(0, turn + 1));
  });
}

function slowest(name: string, timings: { clues: Clue[]; time: number }[]): Figure {
  const { clues, time } = timings.reduce((a, b) => (b.time > a.time ? b : a));
  const codes = allCodes(CLASSIC);
  const plain = milliseconds(() => plainGuess(codes, fitting(codes, clues), "entropy"));
  return {
    name,
    unit: "ms",
    value: time,
    baseline: { name: "plain solver", value: plain },
    target: { of: "value", atMost: 16 },
  };
}

const benchmark: Benchmark = async function* () {
  const warm = positions()
    .map((clues) => ({ clues, time: race({ hint: () => suggest(CLASSIC, clues) }, 3).hint }))
    .sort((a, b) => b.time - a.time);
  yield slowest(`Slowest classic hint of ${warm.length.toLocaleString("en")}`, warm);

  const first = warm.slice(0, SUSPECTS).map(({ clues }) => ({
    clues,
    time: cold(`suggest({}, ${JSON.stringify(clues)}).guess`, suggest(CLASSIC, clues).guess, 5).milliseconds,
  }));
  yield slowest("Slowest classic hint as a process's first call", first);
};

export default benchmark;
