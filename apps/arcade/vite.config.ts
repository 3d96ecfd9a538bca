import { cpSync } from "node:fs";
import { defineConfig } from "vite";
import { page } from "../../scripts/build-presets.ts";
import { GAMES } from "./src/page/games.ts";

const near = (path: string): URL => new URL(path, import.meta.url);

/** Each app builds its own page, so that it loads only its own code; the arcade gathers them. */
function gatherPagesAndDocs(): void {
  for (const { app } of GAMES)
    cpSync(near(`../${app}/dist/page`), near(`dist/page/${app}`), { recursive: true });
  cpSync(near("../../docs/dist"), near("dist/page/docs"), { recursive: true });
}

export default defineConfig({ ...page(), plugins: [{ name: "gather", writeBundle: gatherPagesAndDocs }] });
