import { type Problem, ZuulError } from "../error";
import { editDistance, fold } from "./words";

const MAX_PROBLEMS = 1000;
const MAX_SHOWN = 20;
const MAX_COMPARISONS = 2_000_000;

/** Collects what is wrong with a world, to report it all at once. */
export class Problems {
  private readonly found: { at: number; path: string; fault: string; suggestion: string }[] = [];
  private comparisons = 0;
  /** The text of the world file, if there is one. */
  source = "";

  add(at: number, path: string, fault: string, suggestion: string): void {
    if (this.found.length < MAX_PROBLEMS) this.found.push({ at, path, fault, suggestion });
  }

  /** Proposes the closest of the known names, or else gives the fallback. */
  suggest(written: string, known: Iterable<string>, fallback: string): string {
    const word = fold(written);
    let best: string | undefined;
    let least = word.length < 5 ? 2 : 3;
    for (const name of known) {
      if (++this.comparisons > MAX_COMPARISONS) break;
      const folded = fold(name);
      const alike =
        Math.min(word.length, folded.length) > 2 && (folded.startsWith(word) || folded.endsWith(word));
      const distance = Math.min(editDistance(word, folded, 2), alike ? 1.5 : 3);
      if (distance < least) [best, least] = [name, distance];
    }
    return best === undefined ? fallback : `Did you mean "${best}"?`;
  }

  /** Throws if anything was found. */
  settle(): void {
    if (this.found.length > 0) throw this.error();
  }

  error(): ZuulError {
    let [line, lineStart] = [1, 0];
    const problems = this.found
      .toSorted((a, b) => a.at - b.at)
      .map(({ at, path, fault, suggestion }): Problem => {
        const problem = { message: `${fault} ${suggestion}`, suggestion, path };
        if (at < 0) return problem;
        for (
          let end = this.source.indexOf("\n", lineStart);
          end >= 0 && end < at;
          end = this.source.indexOf("\n", lineStart)
        ) {
          [line, lineStart] = [line + 1, end + 1];
        }
        return { ...problem, line, column: at - lineStart + 1 };
      });
    const lines = problems
      .slice(0, MAX_SHOWN)
      .map(({ line, column, message }) => (line ? `${line}:${column} ${message}` : message));
    if (problems.length > MAX_SHOWN)
      lines.push(`There are ${problems.length - MAX_SHOWN} more in \`problems\`.`);
    return new ZuulError("invalid-world", lines.join("\n"), problems);
  }
}

/** Text from a world file as it is shown in a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 57)}...` : text);
}
