/**
 * A Racket image expression as JSON: a call is an array that starts with the function's name, a posn is
 * `{ x, y }`, and `{ list }`, `{ color }` and `{ pen }` hold the parts of those values.
 */
export type Expression =
  | number
  | string
  | boolean
  | Expression[]
  | { x: number; y: number }
  | { list: Expression[] }
  | { color: number[] }
  | { pen: Expression[] };

/** The name that a Racket function has here. */
export function nameOf(racketName: string): string {
  return racketName
    .replace(/^make-/, "")
    .replace("->", "-to-")
    .replace("+", "-plus-")
    .replace(/\/(xy|[sa]{3})$/, (_, letters: string) => letters.toUpperCase())
    .replace(/[-/](.)/g, (_, letter: string) => letter.toUpperCase());
}

/** The value of an expression, given the library's exports. */
export function evaluate(expression: Expression, library: Record<string, unknown>): unknown {
  const all = (parts: Expression[]): unknown[] => parts.map((part) => evaluate(part, library));
  if (Array.isArray(expression)) {
    const [head, ...rest] = expression;
    const value = library[nameOf(String(head))];
    return typeof value === "function" ? value(...all(rest)) : value;
  }
  if (typeof expression !== "object" || "x" in expression) return expression;
  if ("list" in expression) return all(expression.list);
  return evaluate(
    "color" in expression ? ["color", ...expression.color] : ["pen", ...expression.pen],
    library,
  );
}
