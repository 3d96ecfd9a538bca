import { hash } from "../world/words";

type Leaf<Value> = readonly (readonly [key: string, value: Value])[];

/** A persistent map from strings: a change copies a few short arrays and shares the rest. */
export type Table<Value> = Leaf<Value> | { readonly branches: readonly Table<Value>[] };

export const EMPTY: Table<never> = [];

const BITS = 3;
const WIDTH = 1 << BITS;
const MAX_LEAF = 6;

export function lookUp<Value>(table: Table<Value>, key: string): Value | undefined {
  let node = table;
  let bits = "branches" in node ? hash(key) : 0;
  for (; "branches" in node; bits >>>= BITS) node = node.branches[bits % WIDTH] ?? EMPTY;
  for (const entry of node) if (entry[0] === key) return entry[1];
  return undefined;
}

/** The table with the key set, or without it if the value is undefined. */
export function store<Value>(
  table: Table<Value>,
  key: string,
  value: Value | undefined,
  shift = 0,
): Table<Value> {
  if ("branches" in table) {
    const at = (hash(key) >>> shift) % WIDTH;
    return {
      branches: table.branches.with(at, store(table.branches[at] ?? EMPTY, key, value, shift + BITS)),
    };
  }
  const at = table.findIndex((entry) => entry[0] === key);
  if (value === undefined) return at < 0 ? table : table.toSpliced(at, 1);
  if (at >= 0) return table.with(at, [key, value]);
  if (table.length < MAX_LEAF || shift >= 30) return table.toSpliced(0, 0, [key, value]);
  const split = table.reduce<Table<Value>>((rest, entry) => store(rest, ...entry, shift), {
    branches: Array(WIDTH).fill(EMPTY),
  });
  return store(split, key, value, shift);
}

export function entriesOf<Value>(table: Table<Value>): Leaf<Value> {
  return "branches" in table ? table.branches.flatMap(entriesOf) : table;
}

/** The keys whose values differ, found without a look at what the two tables share. */
export function changedKeys<Value>(a: Table<Value>, b: Table<Value>): string[] {
  if (a === b) return [];
  if ("branches" in a && "branches" in b)
    return a.branches.flatMap((branch, at) => changedKeys(branch, b.branches[at] ?? EMPTY));
  const rest = new Map(entriesOf(a));
  const keys: string[] = [];
  for (const [key, value] of entriesOf(b)) {
    if (rest.get(key) !== value) keys.push(key);
    rest.delete(key);
  }
  return keys.concat([...rest.keys()]);
}
