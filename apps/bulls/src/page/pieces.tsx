import type { Reply } from "@labs/bulls-core";
import type { JSX } from "preact";
import { spoken, spokenReply, type Variant } from "./variants";

// Each peg has a shape of its own, so that none relies on its colour.
const PEG_SHAPES: Readonly<Record<string, string>> = {
  1: "M12 6.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11",
  2: "M7 7h10v10H7z",
  3: "M12 5.5 18 16.5H6z",
  4: "m12 5 6 7-6 7-6-7z",
  5: "m12 4.5 2.1 4.8 5.2.5-3.9 3.4 1.1 5.1-4.5-2.6-4.5 2.6 1.1-5.1-3.9-3.4 5.2-.5z",
  6: "M10 5.5h4V10h4.5v4H14v4.5h-4V14H5.5v-4H10z",
};

/** One symbol as it is drawn, or a gap for one. It says nothing to a screen reader. */
export function Piece({ variant, symbol }: { variant: Variant; symbol?: string }): JSX.Element {
  const shape = variant.pegs && symbol && PEG_SHAPES[symbol];
  return (
    <span class={`piece ${variant.pegs ? "peg" : "digit"}`} data-symbol={symbol} aria-hidden="true">
      {shape ? (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={shape} />
        </svg>
      ) : (
        symbol
      )}
    </span>
  );
}

/** A code, or as much of one as has been entered. */
export function Code({ variant, code }: { variant: Variant; code: string }): JSX.Element {
  return (
    <span class="code" role="img" aria-label={spoken(variant, code) || "empty"}>
      {Array.from({ length: variant.rules.length }, (_, place) => (
        <Piece key={`${place}${code[place]}`} variant={variant} symbol={code[place]} />
      ))}
    </span>
  );
}

/** One bull or cow: an animal, or in Mastermind a pin. */
export function Mark({ variant, kind }: { variant: Variant; kind: keyof Reply }): JSX.Element {
  if (variant.pegs) return <span class={`mark pin ${kind}`} />;
  return (
    <svg class={`mark animal ${kind}`} viewBox="0 0 32 32" aria-hidden="true">
      {kind === "bulls" && (
        <path class="horns" d="M11 13C4 13 1 9 3 2c1 5 4 6 9 6h8c5 0 8-1 9-6 2 7-1 11-8 11z" />
      )}
      {kind === "cows" && (
        <path class="ears" d="M10 9C6 7 3 8 1.5 10.5 3 14 7 15 10 13h12c3 2 7 1 8.5-2.5C29 8 26 7 22 9z" />
      )}
      <path class="head" d="M8 13c0-4.5 3-7 8-7s8 2.5 8 7l-1 11H9z" />
      {kind === "cows" && <path class="patch" d="M17 6c4.5.3 7 2.8 7 7l-.4 5c-5 1-8-5-6.6-12z" />}
      <rect class="muzzle" x="7.5" y="20" width="17" height="10" rx="5" />
      <path class="eye" d="M12.5 15v.5" />
      <path class="eye right" d="M19.5 15v.5" />
      <path class="nostrils" d="M13 24.5v1m6-1v1" />
    </svg>
  );
}

/** A reply as a row of marks. */
export function Marks({ variant, reply }: { variant: Variant; reply: Reply }): JSX.Element {
  const kinds = (["bulls", "cows"] as const).flatMap((kind) => Array<keyof Reply>(reply[kind]).fill(kind));
  return (
    <span class="marks" role="img" aria-label={spokenReply(variant, reply)}>
      {Array.from({ length: variant.rules.length }, (_, at) => {
        const kind = kinds[at];
        return kind ? <Mark key={at} variant={variant} kind={kind} /> : <span key={at} class="mark none" />;
      })}
    </span>
  );
}

/** What the marks mean. */
export function Legend({ variant }: { variant: Variant }): JSX.Element {
  return (
    <ul class="legend">
      <li>
        <Mark variant={variant} kind="bulls" />
        <span>
          <b>{variant.marks.bulls}</b>: right {variant.symbol}, right place
        </span>
      </li>
      <li>
        <Mark variant={variant} kind="cows" />
        <span>
          <b>{variant.marks.cows}</b>: right {variant.symbol}, wrong place
        </span>
      </li>
    </ul>
  );
}
