import { BullsError, createGame, guess, MASTERMIND } from "@labs/bulls-core";
import { buildTree, candidates } from "@labs/bulls-core/solver";

const result = guess(createGame({ secret: "1958" }), "1876");
if (result.ok) console.log(`${result.clue.bulls} bull and ${result.clue.cows} cow`);
console.log(`Mastermind takes ${buildTree(MASTERMIND, { strategy: "optimal" }).total} guesses`);

try {
  candidates({ length: 11 }, []);
} catch (error) {
  if (error instanceof BullsError) console.log(error.name);
}
