import { ENGLISH, plan } from "@labs/robot";
import { decodeMessage, MAX_MESSAGE_BYTES } from "@labs/robot/message";
import type { Figure } from "../figure";
import { race } from "../measure";

const MOVE_WORDS = Object.keys(ENGLISH.moves);
const filled = (text: string): string => "".padEnd(MAX_MESSAGE_BYTES, text);
const PROSE = filled("If we are to remain One nation, we must move forward, not backward.\n");
const MESSAGES = {
  "10 MB of prose": PROSE,
  "10 M characters of accented prose": filled("¡Adelante, señor! Después atrás… y left. "),
  "10 MB of words of a million dots and a letter": filled(`${".".repeat(1e6)}a `),
  "10 MB, one word of a letter and dots": `a${filled(".")}`,
};

/** The assignment's hints, taken literally: split, lower-case, and strip seven marks. */
function byTheHints(text: string): number {
  let moves = 0;
  for (const written of text.split(/\s+/)) {
    let end = written.length;
    while (end > 0 && ".,;:?!)".includes(written.charAt(end - 1))) end--;
    if (MOVE_WORDS.includes(written.slice(0, end).toLowerCase())) moves++;
  }
  return moves;
}

function byPlan(text: string): number {
  let moves = 0;
  for (const { direction } of plan(text)) if (direction) moves++;
  return moves;
}

export default async function* planning(): AsyncGenerator<Figure> {
  const baseline = "the assignment's hints";
  for (const [name, text] of Object.entries(MESSAGES)) {
    if (byPlan(text) !== byTheHints(text)) throw new Error(`The two disagree on ${name}.`);
    const { ours, theirs } = race({ ours: () => byPlan(text), theirs: () => byTheHints(text) }, 3);
    yield {
      name: `plan: ${name}`,
      unit: "ms",
      value: ours,
      baseline: { name: baseline, value: theirs },
      target: { of: "value", atMost: 2000 },
    };
  }
  const html = Buffer.from(filled('<p class="order">We must move <b>forward</b>, not backward.</p>\n'));
  const times = race({ html: () => decodeMessage(html, "text/html"), text: () => byPlan(PROSE) }, 3);
  yield {
    name: "decodeMessage: 10 MB of HTML",
    unit: "ms",
    value: times.html,
    baseline: { name: "plan on 10 MB of prose", value: times.text },
  };
}
