import type { Voice } from "@labs/robot";
import { createSystemVoice } from "@labs/robot/browser";
import { useMemo, useState } from "preact/hooks";
import { pacedClock } from "./paced-clock";

/** Seconds for which a word that is not spoken stays lit. */
const READING_TIME = 0.25;
/** Beyond this, most voices are no longer understood. */
const FASTEST_SPEECH = 3;

/** What the user may change in mid-run. */
export interface Dials {
  readonly speed: number;
  readonly aloud: boolean;
}

/** A voice that follows the dials, and why it can't speak if it can't. In silence it takes a reader's time. */
export function useVoice(language: string, dials: { readonly current: Dials }): [Voice, trouble: string] {
  const [troubles, setTroubles] = useState<Record<string, string>>({});
  const voice = useMemo((): Voice => {
    const clock = pacedClock(() => dials.current.speed);
    const silent: Voice = { say: (_word, signal) => clock.sleep(READING_TIME, signal) };
    const spoken = createSystemVoice({
      language,
      rate: () => Math.min(dials.current.speed, FASTEST_SPEECH),
      fallback: silent,
      onUnavailable: (reason) => setTroubles({ [language]: reason }),
    });
    return { say: (word, signal) => (dials.current.aloud ? spoken : silent).say(word, signal) };
  }, [language, dials]);
  return [voice, troubles[language] ?? ""];
}
