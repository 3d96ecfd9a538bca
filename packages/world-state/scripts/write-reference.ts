// Runs the examples of the image reference, and writes them and their pictures to docs/world-state.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { DOCS, referenceFiles } from "./reference";

const files = referenceFiles();
rmSync(new URL("images", DOCS), { recursive: true, force: true });
mkdirSync(new URL("images", DOCS));
for (const [path, content] of files) writeFileSync(new URL(path, DOCS), content);
