import { guess } from "@labs/bulls-core";
import { evilGuess } from "@labs/bulls-core/solver";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { count, howGood, whyThis } from "../wording";
import { Grid } from "./grid";
import { Keypad } from "./keypad";
import { Code, Legend } from "./pieces";
import { Review } from "./review";
import { newRound, type Round } from "./round";
import { Turn } from "./turn";
import { useSolver } from "./use-solver";
import { spokenReply, type Variant } from "./variants";

interface PlayProps {
  readonly variant: Variant;
  readonly round: Round;
  readonly onChange: (round: Round) => void;
}

/** A game in which the player guesses. */
export function Play({ variant, round, onChange }: PlayProps): JSX.Element {
  const { game, evil, gaveUp } = round;
  const { clues, rules } = game;
  const isOver = gaveUp || game.status !== "playing";
  const [draft, setDraft] = useState("");
  const [mistake, setMistake] = useState("");
  const [wantsHint, setWantsHint] = useState(false);
  const survey = useSolver("survey", variant, clues).latest;
  const hint = useSolver("suggest", variant, wantsHint ? clues : null).current;
  const board = useRef<HTMLOListElement>(null);
  const restart = useRef<HTMLButtonElement>(null);
  const hasMoved = useRef(false);

  const edit = (change: (before: string) => string): void => {
    setDraft((before) => change(before).slice(0, rules.length));
    setMistake("");
  };
  const move = (next: Round): void => {
    hasMoved.current = true;
    edit(() => "");
    setWantsHint(false);
    onChange(next);
  };
  const askForHint = (): void => {
    setMistake("");
    setWantsHint(true);
  };
  const submit = (): void => {
    const result = (evil ? evilGuess : guess)(game, draft);
    if (result.ok) move({ ...round, game: result.game });
    else
      setMistake(
        result.reason === "length" ? `Enter ${rules.length} ${variant.symbol}s first.` : `${result.message}.`,
      );
  };

  // On a phone the keypad floats over the board, and at the end it goes away, perhaps with the focus.
  useLayoutEffect(() => {
    if (!hasMoved.current) return;
    board.current?.querySelector('[data-state="current"]')?.scrollIntoView({ block: "nearest" });
    if (isOver) restart.current?.focus();
  }, [clues, isOver]);

  const unplayed = isOver ? 0 : (rules.maxGuesses ?? 0) - clues.length;
  return (
    <div class="table">
      <section class="card stack board" aria-label="Board">
        <h2>Find {variant.secret}</h2>
        <Legend variant={variant} />
        <ol ref={board}>
          {clues.map((clue, index) => (
            <Turn key={index} variant={variant} index={index} entry={clue} />
          ))}
          {Array.from({ length: unplayed }, (_, ahead) => (
            <Turn
              key={clues.length + ahead}
              variant={variant}
              index={clues.length + ahead}
              entry={ahead ? "" : draft}
              state={ahead ? "unplayed" : "current"}
            />
          ))}
        </ol>
      </section>

      <section class="card stack console" data-floating={!isOver} aria-label="Your move">
        <div class="status" role="status">
          {isOver ? (
            <Ending variant={variant} round={round} />
          ) : mistake ? (
            <p class="mistake">{mistake}</p>
          ) : hint ? (
            <p>
              Try <Code variant={variant} code={hint.guess} /> ({howGood(hint)}). It is {whyThis(hint)}.
            </p>
          ) : (
            <p>{wantsHint ? "Thinking…" : standing(variant, round)}</p>
          )}
        </div>
        {isOver ? (
          <button type="button" class="primary" ref={restart} onClick={() => move(newRound(variant, evil))}>
            Play again
          </button>
        ) : (
          <Keypad
            variant={variant}
            onSymbol={(symbol) => edit((before) => before + symbol)}
            onErase={() => edit((before) => before.slice(0, -1))}
            onHint={askForHint}
            onGuess={submit}
          />
        )}
      </section>

      {isOver && clues.length > 0 && <Review variant={variant} clues={clues} />}

      {!isOver && (
        <section class="card stack coach" aria-label="Coach">
          <Grid variant={variant} survey={survey} />
          <label class="option">
            <input type="checkbox" checked={evil} onChange={() => onChange({ ...round, evil: !evil })} />
            <span>
              <b>Evil host</b>{" "}
              <span class="muted">never lies, but keeps changing the secret to dodge you.</span>
            </span>
          </label>
          <div>
            <button type="button" onClick={() => move({ ...round, gaveUp: true })}>
              Give up
            </button>
          </div>
        </section>
      )}
    </div>
  );
}

function standing(variant: Variant, { game: { clues, rules } }: Round): string {
  const last = clues.at(-1);
  const left = count((rules.maxGuesses ?? 0) - clues.length, "guess", "guesses");
  return last
    ? `${spokenReply(variant, last)}. ${left} left.`
    : `Tap or type your first guess. You have ${left}.`;
}

function Ending({ variant, round: { game } }: Omit<PlayProps, "onChange">): JSX.Element {
  const headlines = {
    won: `You won in ${count(game.clues.length, "guess", "guesses")}!`,
    lost: "You ran out of guesses.",
    playing: "You gave up.",
  };
  return (
    <div class="ending" data-status={game.status}>
      <h2>{headlines[game.status]}</h2>
      <p class="muted">The secret was</p>
      <Code variant={variant} code={game.secret} />
    </div>
  );
}
