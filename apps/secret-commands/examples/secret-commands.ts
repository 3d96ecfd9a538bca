// The assignment's program. The library supplies executeCommand, modifyWord and wordToNumber.
import { createSimulator, executeCommand, modifyWord, type RunOptions, wordToNumber } from "@labs/robot";
import { fetchMessage } from "@labs/robot/message";
import { createSystemVoice, withRobot } from "@labs/robot/node";

async function main(url: string, robot: RunOptions): Promise<void> {
  const page = await fetchMessage(url);
  let seconds = 1;
  for (const written of page.split(/\p{White_Space}+/u)) {
    const word = modifyWord(written);
    const move = await executeCommand(word, seconds, robot);
    if (move) console.log(`Moved ${move.direction} for ${move.elapsed} s`);
    const number = wordToNumber(word);
    if (number > 0) seconds = number;
  }
}

const [url = ""] = process.argv.slice(2);
const voice = createSystemVoice();
await withRobot(createSimulator({ instant: true }), (robot) => main(url, { ...robot, voice }));
