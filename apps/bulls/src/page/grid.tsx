import type { JSX } from "preact";
import { count } from "../wording";
import { Piece } from "./pieces";
import type { Survey } from "./questions";
import { spoken, type Variant } from "./variants";

const PLACES = ["1st", "2nd", "3rd", "4th"];

/** Which symbols can still be where, and how likely each is. */
export function Grid({ variant, survey }: { variant: Variant; survey?: Survey }): JSX.Element {
  const symbols = [...variant.rules.symbols];
  return (
    <>
      <h2>{survey ? `${count(survey.remaining, "possibility", "possibilities")} left` : "Counting…"}</h2>
      <table class="grid">
        <caption>The chance of each {variant.symbol} in each place, in percent</caption>
        <thead>
          <tr>
            <th scope="col">
              <span class="visually-hidden">Place</span>
            </th>
            {symbols.map((symbol) => (
              <th scope="col" key={symbol}>
                <Piece variant={variant} symbol={symbol} />
                <span class="visually-hidden">{spoken(variant, symbol)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {PLACES.map((name, place) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {symbols.map((symbol, at) =>
                survey ? (
                  <Cell key={symbol} share={(survey.places[place]?.[at] ?? 0) / (survey.remaining || 1)} />
                ) : (
                  <td key={symbol} />
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

function Cell({ share }: { share: number }): JSX.Element {
  if (share > 0 && share < 1) {
    return (
      <td style={{ "--share": Math.sqrt(share) }}>{Math.min(99, Math.max(1, Math.round(share * 100)))}</td>
    );
  }
  const [verdict, sign] = share === 0 ? ["impossible", "×"] : ["certain", "✓"];
  return (
    <td class={verdict}>
      <span role="img" aria-label={verdict}>
        {sign}
      </span>
    </td>
  );
}
