import { plan, type Span, type Vocabulary, wordToNumber } from "@labs/robot";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** Characters on show at a time, so that a book costs no more than a page. */
const PAGE = 1500;

interface PrompterProps {
  readonly text: string;
  readonly vocabulary: Vocabulary;
  /** The word being spoken or obeyed. */
  readonly current: Span | undefined;
}

/** The message with its commands marked and the current word lit. */
export function Prompter({ text, vocabulary, current }: PrompterProps): JSX.Element {
  const box = useRef<HTMLElement>(null);
  const first = useRef(0);
  if (!current) first.current = 0;
  else if (current.start < first.current || current.end > first.current + PAGE) first.current = current.start;
  const from = first.current;

  // Only the box scrolls: the page must stay where the user put it.
  useLayoutEffect(() => {
    const lit = box.current?.querySelector("mark");
    box.current?.scrollTo({
      top: lit ? lit.offsetTop - (box.current.clientHeight - lit.offsetHeight) / 2 : 0,
    });
  }, [current]);

  const words = [...text.slice(from, from + PAGE).matchAll(/\P{White_Space}+/gu)].map(
    ({ 0: written, index }) => {
      const [step] = plan(written, vocabulary);
      const kind = step?.direction
        ? "move-word"
        : step && wordToNumber(step.word, vocabulary)
          ? "number-word"
          : undefined;
      const lit = current && current.start >= from + index && current.start < from + index + written.length;
      const Word = lit ? "mark" : "span";
      return (
        <span key={from + index}>
          <Word class={kind}>{written}</Word>{" "}
        </span>
      );
    },
  );
  return (
    <section
      ref={box}
      class="prompter"
      aria-label="What the robot reads"
      lang={vocabulary.language}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a box that scrolls must be within reach of the keyboard
      tabIndex={0}
    >
      {words.length > 0 ? words : <span class="muted">Nothing to read yet.</span>}
      {from + PAGE < text.length && "…"}
    </section>
  );
}
