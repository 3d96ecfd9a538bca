import { openPrompt, print, runApp, seed } from "@labs/app-kit/terminal";
import { createGame, type GameOptions, guess } from "@labs/bulls-core";
import { version } from "../../package.json";

const WELCOME = `
Welcome to the game of BULLS and COWS.
The objective in this game is for you to guess a 4-digit number
The computer responds with how close your guess is to the target
BULLS = # common digits with exact matches and
COWS  = # common digits in wrong position.
`;

async function play(options: GameOptions): Promise<void> {
  let game = createGame(options);
  const prompt = openPrompt();
  print(WELCOME);
  while (game.status === "playing") {
    const line = await prompt.ask(`Enter guess number ${game.clues.length + 1}: `);
    if (line === null) break;
    const result = guess(game, line);
    if (result.ok) game = result.game;
    print(result.ok ? `Bulls =  ${result.clue.bulls}   Cows =  ${result.clue.cows}` : result.message);
  }
  prompt.close();
  if (game.status === "lost") print("Sorry You ran out of guesses!!");
  print(game.status === "won" ? "Congratulations You Won!!" : `The correct number was:  ${game.secret}`);
}

await runApp({ name: "bulls", version, description: "Play Bulls and Cows." }, (program) => {
  program
    .option("--secret <code>", "the code to find")
    .option("--seed <seed>", "draw the same secret every time", seed)
    .action(play);
});
