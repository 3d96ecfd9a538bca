import type { Command } from "commander";

/** Adds `check` and `solve`. */
export function addProofCommands(_program: Command): void {}
