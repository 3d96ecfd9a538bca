import { defineConfig, type UserConfig } from "vite";
import { page } from "../../scripts/build-presets.ts";

/** The player alone, as the one script and one style sheet that go into an exported game. */
const player: UserConfig = {
  build: {
    outDir: "dist/page/player",
    lib: {
      entry: "src/page/exported.tsx",
      formats: ["iife"],
      name: "zuul",
      fileName: () => "player.js",
      cssFileName: "player",
    },
  },
};

export default defineConfig(({ mode }) => (mode === "player" ? player : page()));
