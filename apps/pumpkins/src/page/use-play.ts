import { notify } from "@labs/app-kit/page";
import { bigBang, type Run } from "@labs/world-state/browser";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { programFor } from "../games/setup";
import type { Take } from "../games/take";

/** What the app gives each game's tab. */
export interface TabProps {
  readonly take: Take;
  readonly shown: boolean;
  /** Puts a take in place of the one that its game has, and shows that game. */
  readonly open: (take: Take) => void;
}

/** A take on its canvas. */
export interface Play<S> extends TabProps {
  readonly canvas: RefObject<HTMLCanvasElement>;
  /** There is none during the first render. */
  readonly run: Run<S> | undefined;
  /** Whether it has been played straight through: not loaded, scrubbed or stepped. */
  readonly fair: RefObject<boolean>;
  /** Lets the game go on, and gives it the keys. */
  resume(): void;
}

/** Runs a take for as long as it is the tab's, and renders the tab again after each event. */
export function usePlay<S>(props: TabProps, name: string): Play<S> {
  const { take, shown } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const fair = useRef(true);
  const [{ run }, setLatest] = useState<{ run?: Run<S> }>({});
  const hasClock = take.setup.game !== "paint";

  useLayoutEffect(() => {
    const { setup, recording } = take;
    const options = { canvas: canvas.current ?? undefined, name, recording, paused: hasClock || !!recording };
    const started = bigBang(...programFor(setup), options) as Run<S>;
    fair.current = !recording;
    started.done.catch((error: Error) => notify(`The game failed. ${error.message}`));
    started.subscribe(() => setLatest({ run: started }));
    setLatest({ run: started });
    return started.stop;
  }, [take]);

  useLayoutEffect(() => {
    if (!shown && hasClock) run?.pause();
  }, [shown]);

  const resume = (): void => {
    run?.resume();
    canvas.current?.focus({ preventScroll: true });
    canvas.current?.scrollIntoView({ block: "nearest" });
  };
  return { ...props, canvas, run, fair, resume };
}
