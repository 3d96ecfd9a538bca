import { overview } from "@labs/zuul-engine";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Actions } from "./actions";
import { ExploredMap } from "./explored-map";
import { Inventory } from "./inventory";
import { Log } from "./log";
import { Prompt } from "./prompt";
import type { Sitting } from "./sitting";
import "./player.css";
import "./actions.css";

const ENDINGS = { playing: "", won: "You won", lost: "You lost", quit: "You left the game" };

interface PlayerProps {
  readonly sitting: Sitting;
  readonly onCommand: (command: string) => void;
  /** Returns to the game that was just put aside, if one was. */
  readonly onGoBack?: () => void;
  /** Controls to go under the side panels. */
  readonly children?: ComponentChildren;
}

/** The transcript, the prompt and the panels of one game. */
export function Player({ sitting: { game, log }, onCommand, onGoBack, children }: PlayerProps): JSX.Element {
  const seen = useMemo(() => overview(game), [game]);
  const { status, room, score, maxScore, turns } = seen;
  const tally = `${maxScore > 0 ? `Score ${score} of ${maxScore} · ` : ""}Turn ${turns}`;
  return (
    <div class="player">
      <div class="panels">
        <div class="card story" data-dark={seen.dark}>
          <div class="status">
            <h2 class="grows" dir="auto">
              {room.name}
            </h2>
            <p>{tally}</p>
          </div>
          <Log log={log} />
          <div role="status">
            {status !== "playing" && <p class={`ending ${status}`}>{ENDINGS[status]}</p>}
          </div>
          {onGoBack && (
            <button type="button" class="small go-back" onClick={onGoBack}>
              Return to the game before
            </button>
          )}
          <Prompt game={game} log={log} onCommand={onCommand} />
          <Actions game={game} seen={seen} onCommand={onCommand} />
        </div>
        <div class="stack">
          <ExploredMap game={game} onCommand={onCommand} />
          <Inventory seen={seen} onCommand={onCommand} />
          {children}
        </div>
      </div>
    </div>
  );
}
