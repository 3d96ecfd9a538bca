import { runJob } from "@labs/app-kit/page";
import type { Finding, Solution } from "@labs/zuul-engine/tools";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Progress } from "./proof-worker";

const WINNABLE = {
  yes: ["good", "It can be won."],
  no: ["bad", "It can't be won."],
  unknown: ["unsure", "Whether it can be won is unknown."],
} as const;
const STUCK = {
  yes: ["bad", "The player can get stuck."],
  no: ["good", "The player can't get stuck."],
  unknown: ["unsure", "Whether the player can get stuck is unknown."],
} as const;
const MAX_FINDINGS = 100;

interface VerdictProps {
  /** A world that loads. Give the verdict a new key with each new text. */
  readonly text: string;
  readonly seed: number;
  readonly onPlay: (commands: readonly string[]) => void;
}

/** What `check` and `solve` say. They run in a worker, which ends when the world changes. */
export function Verdict({ text, seed, onPlay }: VerdictProps): JSX.Element {
  const [findings, setFindings] = useState<Finding[]>([]);
  const [proof, setProof] = useState<Solution | Error>();
  const [tried, setTried] = useState(0);
  useEffect(() => {
    const onProgress = (progress: Progress): void =>
      typeof progress === "number" ? setTried(progress) : setFindings(progress);
    const job = new AbortController();
    const worker = new Worker(new URL("./proof-worker.ts", import.meta.url), { type: "module" });
    runJob<Solution, Progress>(worker, { text, seed }, { signal: job.signal, onProgress }).then(
      setProof,
      (error: Error) => job.signal.aborted || setProof(error),
    );
    return () => job.abort();
  }, [text, seed]);
  const claim = (
    [tone, words]: readonly string[],
    commands: readonly string[] | null,
    offer: string,
  ): JSX.Element => (
    <div class="row">
      <p class={`claim grows ${tone}`}>{words}</p>
      {commands && commands.length > 0 && (
        <button type="button" class="small" onClick={() => onPlay(commands)}>
          {offer}
        </button>
      )}
    </div>
  );
  return (
    <>
      {proof === undefined && (
        <p class="claim unsure">
          Trying every way to play it…{" "}
          <span class="muted fine" aria-hidden="true">
            {tried > 0 && `${tried.toLocaleString("en")} commands so far`}
          </span>
        </p>
      )}
      {proof instanceof Error && <p class="claim bad">{proof.message}</p>}
      {proof && !(proof instanceof Error) && (
        <>
          {claim(WINNABLE[proof.winnable], proof.walkthrough, "Play the walkthrough")}
          {claim(STUCK[proof.canGetStuck], proof.deadEnd, "Play the dead end")}
          {proof.reason && <p class="muted">{proof.reason}</p>}
          {!proof.everySeed && <p class="muted fine">Chance plays a part: this holds for seed {seed}.</p>}
        </>
      )}
      {findings.slice(0, MAX_FINDINGS).map(({ severity, message }) => (
        <p key={message} class={`finding ${severity}`}>
          <b>{severity === "error" ? "Error" : "Warning"}</b> {message}
        </p>
      ))}
      {findings.length > MAX_FINDINGS && <p>"zuul check" lists {findings.length - MAX_FINDINGS} more.</p>}
    </>
  );
}
