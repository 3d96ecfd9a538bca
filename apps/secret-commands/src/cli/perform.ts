import { print, warn } from "@labs/app-kit/terminal";
import { type RunOptions, run, type Vocabulary } from "@labs/robot";
import { createSystemVoice } from "@labs/robot/node";
import { describeRun } from "../wording";
import { createNarrator } from "./narration";

interface Performance {
  readonly text: string;
  readonly vocabulary: Vocabulary | undefined;
  readonly language: string | undefined;
  readonly mute: boolean | undefined;
}

/** Prepares to speak, show and drive a message. A bad language is refused here, before any robot is touched. */
export function rehearse({
  text,
  vocabulary,
  language,
  mute,
}: Performance): (options: RunOptions) => Promise<void> {
  const { onEvent, endLine } = createNarrator();
  const voice = createSystemVoice({
    language,
    // The narrator prints every word anyway.
    fallback: { say: async () => {} },
    onUnavailable(reason): void {
      if (process.stdout.isTTY) endLine();
      warn(reason);
    },
  });
  return async (options) => {
    const running = run(text, { ...options, vocabulary, onEvent, voice: mute ? undefined : voice });
    const { moves } = await running.finally(endLine);
    print(describeRun(moves));
  };
}
