/** The stretch of a progress bar, within 0 to 1, that a piece of a search stands for. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** Nobody would see a narrower one. */
const NARROWEST = 0.0005;

/** The stretch between two shares of a span, unless it is too narrow to follow. */
export function within(span: Span | undefined, from: number, to: number): Span | undefined {
  if (!span) return undefined;
  const width = span.to - span.from;
  return width * (to - from) < NARROWEST
    ? undefined
    : { from: span.from + width * from, to: span.from + width * to };
}
