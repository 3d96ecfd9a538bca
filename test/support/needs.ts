import { describe, test } from "vitest";
import { findProgram, type Program } from "./programs";

/** A group of tests that need other programs. Without them it is skipped by name, and under CI it fails. */
export function describeWith(needs: Program | Program[], title: string, body: () => void): void {
  const programs = [needs].flat();
  const missing = programs.filter((program) => !findProgram(program)).join(" and ");
  const fullTitle = `${title} (needs ${programs.join(" and ")})`;
  if (missing && process.env.CI === "true") {
    test(fullTitle, () => {
      throw new Error(`Install ${missing}: under CI no test may be skipped.`);
    });
    return;
  }
  if (missing) process.stderr.write(`Skipping "${title}": it needs ${missing}, which is not installed.\n`);
  describe.skipIf(missing)(fullTitle, body);
}
