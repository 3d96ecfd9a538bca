import type { Reply } from "@labs/bulls-core";
import { parseReply } from "@labs/bulls-core/solver";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Mark } from "./pieces";
import type { Variant } from "./variants";

const NOTHING: Reply = { bulls: 0, cows: 0 };

interface ReplyFormProps {
  readonly variant: Variant;
  /** Takes a reply that some guess can get. Left out, there is nothing to answer yet. */
  readonly onReply?: (reply: Reply) => void;
}

/** Lets the player pick the bulls and the cows. */
export function ReplyForm({ variant, onReply }: ReplyFormProps): JSX.Element {
  const [reply, setReply] = useState(NOTHING);
  const checked = parseReply(`${reply.bulls} ${reply.cows}`, variant.rules);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!checked.ok || !onReply) return;
    onReply(reply);
    setReply(NOTHING);
  };
  return (
    <form class="stack reply-form" onSubmit={submit}>
      {(["bulls", "cows"] as const).map((kind) => (
        <fieldset key={kind} aria-label={`${variant.marks[kind]}s`}>
          <Mark variant={variant} kind={kind} />
          {Array.from({ length: variant.rules.length + 1 }, (_, value) => (
            <label key={value} class="button choice">
              <input
                type="radio"
                name={kind}
                checked={reply[kind] === value}
                onChange={() => setReply((before) => ({ ...before, [kind]: value }))}
              />
              {value}
            </label>
          ))}
        </fieldset>
      ))}
      <p class="mistake" role="alert" hidden={checked.ok}>
        {!checked.ok && "No guess can get that reply."}
      </p>
      <button type="submit" class="primary" aria-disabled={!checked.ok || !onReply}>
        Answer
      </button>
    </form>
  );
}
