import type { Command } from "commander";

/** Adds `new`, `map`, `test` and `export`. */
export function addAuthorCommands(_program: Command): void {}
