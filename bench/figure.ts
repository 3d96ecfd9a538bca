/** A measured value beside its peer or baseline from the same run. */
export interface Figure {
  readonly name: string;
  readonly unit: string;
  readonly value: number;
  readonly baseline: { readonly name: string; readonly value: number };
  /** Bounds the value itself, or its ratio to the baseline. A figure given for context has none. */
  readonly target?: { readonly of: "value" | "ratio"; readonly atMost?: number; readonly atLeast?: number };
}

/** A figure that this machine can't measure. */
export interface Skipped {
  readonly name: string;
  readonly skipped: string;
}

/** The default export of each `bench/SUITE/NAME.bench.ts`. Each runs in a process of its own. */
export type Benchmark = () => AsyncIterable<Figure | Skipped>;
