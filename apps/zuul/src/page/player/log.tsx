import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Entry } from "./sitting";

const MAX_SHOWN = 500;

/** The transcript. It scrolls to the start of the newest reply, so that a long one is read from its top. */
export function Log({ log }: { readonly log: readonly Entry[] }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const view = frame.current as HTMLDivElement;
    const follow = (): void =>
      view.scrollTo(0, ((view.lastElementChild as HTMLElement)?.offsetTop ?? 0) - 12);
    follow();
    const observer = new ResizeObserver(follow);
    observer.observe(view);
    return () => observer.disconnect();
  }, [log]);
  const first = Math.max(0, log.length - MAX_SHOWN);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div ref={frame} class="log" role="log" aria-label="Transcript" tabIndex={0}>
      {log.slice(first).map(({ command, text }, at) => (
        <div class="entry" key={first + at}>
          {command !== null && <p class="command">{command}</p>}
          <p dir="auto">{text}</p>
        </div>
      ))}
    </div>
  );
}
