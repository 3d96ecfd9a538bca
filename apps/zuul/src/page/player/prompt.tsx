import { complete, type Game } from "@labs/zuul-engine";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Entry } from "./sitting";

const MAX_OFFERS = 8;

interface PromptProps {
  readonly game: Game;
  readonly log: readonly Entry[];
  readonly onCommand: (command: string) => void;
}

function sharedStart([first = "", ...rest]: readonly string[]): string {
  const letters = [...first];
  while (!rest.every((other) => other.startsWith(letters.join("")))) letters.pop();
  return letters.join("");
}

/** The input line. The arrow keys bring back earlier commands, and Tab finishes a word. */
export function Prompt({ game, log, onCommand }: PromptProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const [line, setLine] = useState("");
  const browsing = useRef({ back: 0, draft: "" });
  // Tab is taken only in the middle of a word, so the keyboard can always leave the field.
  const offers = /[^\s,.;]$/.test(line) ? complete(game, line) : [];
  const write = (text: string): void => {
    if (input.current) input.current.value = text;
    setLine(text);
  };

  const browse = (step: number): void => {
    const history = log.flatMap(({ command }, at) =>
      command && command !== log[at - 1]?.command ? command : [],
    );
    const { back, draft } = browsing.current;
    const next = Math.max(0, Math.min(history.length, back + step));
    browsing.current = { back: next, draft: back === 0 ? line : draft };
    write(history[history.length - next] ?? browsing.current.draft);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing || event.shiftKey) return;
    const finished = offers.length === 1 ? `${offers[0]} ` : sharedStart(offers);
    if (event.key === "ArrowUp" || event.key === "ArrowDown") browse(event.key === "ArrowUp" ? 1 : -1);
    else if (event.key === "Tab" && finished.length > line.length) write(finished);
    else return;
    event.preventDefault();
  };

  const submit = (event: Event): void => {
    event.preventDefault();
    const command = input.current?.value.trim();
    browsing.current = { back: 0, draft: "" };
    write("");
    if (command) onCommand(command);
  };

  const accept = (offer: string): void => {
    write(`${offer} `);
    input.current?.focus();
  };

  return (
    <form class="prompt" onSubmit={submit}>
      <input
        ref={input}
        aria-label="Command"
        placeholder="What do you do?"
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        enterkeyhint="send"
        onInput={(event) => setLine(event.currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <button type="submit" class="primary">
        Do it
      </button>
      <div class="offers">
        {offers.length === 0 && <p class="muted">Tab finishes a word, and ↑ brings back a command.</p>}
        {offers.slice(0, MAX_OFFERS).map((offer) => (
          <button type="button" key={offer} onClick={() => accept(offer)}>
            {offer.split(/[\s,.;]/).at(-1)}
          </button>
        ))}
      </div>
    </form>
  );
}
