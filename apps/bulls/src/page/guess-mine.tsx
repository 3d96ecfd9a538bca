import type { Clue, Reply } from "@labs/bulls-core";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { count, whyThis } from "../wording";
import { Grid } from "./grid";
import { Code, Legend } from "./pieces";
import { ReplyForm } from "./reply-form";
import type { Riddle } from "./riddle";
import { Turn } from "./turn";
import { useSolver } from "./use-solver";
import { VARIANTS } from "./variants";

/** A game in which the page guesses. */
export function GuessMine({
  riddle,
  onChange,
}: {
  riddle: Riddle;
  onChange: (riddle: Riddle) => void;
}): JSX.Element {
  const { clues } = riddle;
  const variant = VARIANTS[riddle.variant];
  const [correcting, setCorrecting] = useState<number>();
  const { current: survey, latest } = useSolver("survey", variant, clues);
  const conflict = survey?.conflict ?? [];
  const isSound = survey !== undefined && conflict.length === 0;
  const found = isSound ? clues.find(({ bulls }) => bulls === variant.rules.length) : undefined;
  const suggestion = useSolver("suggest", variant, isSound && !found ? clues : null).current;
  const doubted = correcting === undefined ? undefined : clues[correcting];
  const asked = doubted?.guess ?? suggestion?.guess;
  const panel = useRef<HTMLElement>(null);

  const tell = (told: readonly Clue[], about = variant): void => {
    setCorrecting(undefined);
    onChange({ ...riddle, variant: about.id, clues: told });
  };
  const answer = (guess: string) => (reply: Reply) =>
    tell(clues.toSpliced(correcting ?? clues.length, 1, { guess, ...reply }));

  useLayoutEffect(() => {
    if (doubted || found) panel.current?.querySelector<HTMLElement>("input:checked, button")?.focus();
  }, [doubted, found]);

  return (
    <div class="table">
      <section class="card stack board" aria-label="Board">
        <h2>Think of {variant.secret}</h2>
        <fieldset class="row" aria-label="Rules">
          {Object.values(VARIANTS).map((choice) => (
            <button
              type="button"
              class="small"
              key={choice.id}
              aria-pressed={choice === variant}
              onClick={() => choice === variant || tell([], choice)}
            >
              With {choice.symbol}s
            </button>
          ))}
        </fieldset>
        <Legend variant={variant} />
        <ol>
          {clues.map((clue, index) => (
            <Turn
              key={index}
              variant={variant}
              index={index}
              entry={clue}
              state={conflict.includes(index) ? "conflict" : undefined}
            >
              {conflict.includes(index) && (
                <button
                  type="button"
                  class="small"
                  aria-label={`Change reply ${index + 1}`}
                  onClick={() => setCorrecting(index)}
                >
                  Change
                </button>
              )}
            </Turn>
          ))}
          {!found && conflict.length === 0 && (
            <Turn variant={variant} index={clues.length} entry={asked ?? ""} state="current" />
          )}
        </ol>
        <div class="row">
          <button type="button" disabled={clues.length === 0} onClick={() => tell(clues.slice(0, -1))}>
            Undo
          </button>
          <button type="button" disabled={clues.length === 0} onClick={() => tell([])}>
            Start over
          </button>
        </div>
      </section>

      <section class="card stack console" aria-label="Your reply" ref={panel}>
        <div class="status" role="status">
          {found ? (
            <div class="ending" data-status="won">
              <h2>Found in {count(clues.indexOf(found) + 1, "guess", "guesses")}!</h2>
              <Code variant={variant} code={found.guess} />
            </div>
          ) : doubted ? (
            <p>
              What is the right reply to <Code variant={variant} code={doubted.guess} />?
            </p>
          ) : conflict.length > 0 ? (
            <p class="mistake">{describeConflict(conflict)}</p>
          ) : suggestion ? (
            <p>
              I guess <Code variant={variant} code={suggestion.guess} />. It is {whyThis(suggestion)}.
            </p>
          ) : (
            <p>Thinking…</p>
          )}
        </div>
        {found ? (
          <button type="button" class="primary" onClick={() => tell([])}>
            Play again
          </button>
        ) : (
          <ReplyForm variant={variant} onReply={asked ? answer(asked) : undefined} />
        )}
      </section>

      <section class="card stack coach" aria-label="What the solver knows">
        <Grid variant={variant} survey={latest} />
      </section>
    </div>
  );
}

function describeConflict(conflict: readonly number[]): string {
  const numbers = new Intl.ListFormat("en-GB").format(conflict.map((index) => String(index + 1)));
  if (conflict.length === 1) return `Reply ${numbers} can't be true. Change it on the board.`;
  return `Replies ${numbers} can't ${conflict.length === 2 ? "both" : "all"} be true. Change one on the board.`;
}
