import { notify, runJob } from "@labs/app-kit/page";
import type { Clue } from "@labs/bulls-core";
import { useEffect, useState } from "preact/hooks";
import type { Answer, Question } from "./questions";
import type { Variant } from "./variants";

interface Answers<Value> {
  /** The answer for these very clues, once it is there. */
  readonly current?: Value;
  /** The last answer for the variant, to show meanwhile. */
  readonly latest?: Value;
}

/** Asks a worker about some clues, unless they are null. A search that is no longer wanted is ended. */
export function useSolver<Asked extends Question>(
  question: Asked,
  variant: Variant,
  clues: readonly Clue[] | null,
): Answers<Answer<Asked>> {
  const [last, setLast] = useState<{ variant: Variant; clues: readonly Clue[]; answer: Answer<Asked> }>();
  useEffect(() => {
    if (!clues) return;
    const abort = new AbortController();
    const worker = new Worker(new URL("./solver-worker.ts", import.meta.url), { type: "module" });
    const { rules, strategy } = variant;
    runJob<Answer<Asked>>(worker, { question, rules, clues, strategy }, { signal: abort.signal }).then(
      (answer) => setLast({ variant, clues, answer }),
      (error: Error) => abort.signal.aborted || notify(`The coach is not available. ${error.message}`),
    );
    return () => abort.abort();
  }, [question, variant, clues]);
  const latest = last?.variant === variant ? last.answer : undefined;
  return { current: last?.clues === clues ? latest : undefined, latest };
}
