import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ROOT } from "./checkout.mjs";
import { ENTRIES } from "./workspace.mjs";

/** Writes the one-line modules through which an install from git offers `labs/robot` and the rest. */
export function writeRootEntries() {
  for (const { specifier } of ENTRIES) {
    const path = join(ROOT, "dist", specifier.replace("@labs/", ""));
    const reexport = `export * from "${specifier}";\n`;
    mkdirSync(dirname(path), { recursive: true });
    for (const extension of [".js", ".d.ts", ".d.cts"]) writeFileSync(path + extension, reexport);
    writeFileSync(`${path}.cjs`, `module.exports = require("${specifier}");\n`);
  }
}
