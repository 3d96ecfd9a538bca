import { extname, resolve } from "node:path";
import { print, progressBar, readUserText, UsageError, warn, writeUserFile } from "@labs/app-kit/terminal";
import { createWorld, draw, replay } from "@labs/world-state";
import { toPng } from "@labs/world-state/node";
import { programFor } from "../games/setup";
import { MAX_FILE_BYTES, readTake, type Take } from "../games/take";
import { chooseFrames } from "./frames";
import { encodeGif } from "./gif";

interface ReplayOptions {
  readonly output?: string;
  readonly maxFrames: number;
}

async function openTake(file: string): Promise<Required<Take>> {
  const text = await readUserText(file, MAX_FILE_BYTES);
  try {
    return readTake(text);
  } catch (cause) {
    throw new Error(`Could not replay ${file === "-" ? "the input" : file}. ${(cause as Error).message}`, {
      cause,
    });
  }
}

/** Writes the last frame of a recording as a PNG, or all of it as a GIF. */
export async function replayToFile(file: string, options: ReplayOptions): Promise<void> {
  const stem = file === "-" ? "replay" : file.slice(0, file.length - extname(file).length);
  const { output = `${stem}.png`, maxFrames } = options;
  const kind = extname(output).toLowerCase();
  if (kind !== ".png" && kind !== ".gif")
    throw new UsageError(`The output must end in .png or .gif, but is ${output}.`);
  if (resolve(output) === resolve(file))
    throw new UsageError(`The output would replace ${file}. Name another with -o.`);

  const { setup, recording } = await openTake(file);
  if (recording.truncated)
    warn("This recording reached its limit, so it holds only the beginning of the run.");
  const start = createWorld(...programFor(setup));
  if (kind === ".png") {
    await writeUserFile(output, toPng(draw(replay(start, recording.events))));
    return print(`Wrote the last frame to ${output}.`);
  }

  const { frames, moments } = chooseFrames(start, recording.events, maxFrames);
  const bar = progressBar("Drawing");
  const gif = await encodeGif(frames, (done) =>
    bar.update(done / frames.length, `${done} of ${frames.length} frames`),
  );
  bar.close();
  await writeUserFile(output, gif);
  const skipped = frames.length < moments ? ` The run has ${moments}: raise --max-frames to skip fewer.` : "";
  print(`Wrote ${frames.length} ${frames.length === 1 ? "frame" : "frames"} to ${output}.${skipped}`);
}
