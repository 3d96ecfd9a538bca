import type { Figure, Skipped } from "./figure";

/** A figure and the suite that measured it. */
export type Row = (Figure | Skipped) & { readonly suite: string };

const HEADINGS = ["Part", "Figure", "Measured", "Peer or baseline", "Ratio", "Target", "Result"];

const rounded = (value: number): string => value.toLocaleString("en", { maximumSignificantDigits: 3 });

function verdict({ target, value, baseline, unit }: Figure): [target: string, result: string] {
  if (!target) return ["", ""];
  const { of, atMost = Infinity, atLeast = -Infinity } = target;
  const measured = of === "ratio" ? value / baseline.value : value;
  const bound = atMost < Infinity ? `≤ ${rounded(atMost)}` : `≥ ${rounded(atLeast)}`;
  const met = measured <= atMost && measured >= atLeast;
  return [of === "ratio" ? `${bound}×` : `${bound} ${unit}`, met ? "met" : "**missed**"];
}

function cells(row: Row): string[] {
  if ("skipped" in row) return [row.suite, row.name, "", row.skipped, "", "", "skipped"];
  const { suite, name, value, unit, baseline } = row;
  const peer = `${baseline.name}: ${rounded(baseline.value)} ${unit}`;
  return [
    suite,
    name,
    `${rounded(value)} ${unit}`,
    peer,
    `${rounded(value / baseline.value)}×`,
    ...verdict(row),
  ];
}

/** The figures as a Markdown table that also lines up in a terminal. */
export function table(rows: readonly Row[]): string {
  const body = rows.map(cells);
  const widths = HEADINGS.map((_, column) =>
    Math.max(...[HEADINGS, ...body].map((row) => row[column]?.length ?? 0)),
  );
  const line = (row: string[]): string =>
    `| ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(" | ")} |`;
  return [HEADINGS, widths.map((width) => "-".repeat(width)), ...body].map(line).join("\n");
}
