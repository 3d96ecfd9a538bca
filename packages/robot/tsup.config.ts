import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "esbuild";
import { library } from "../../scripts/build-presets";

// These are ESM only, so the CommonJS build holds a copy. The ESM build imports them as usual.
const ESM_ONLY = /^(parse5|entities|@exodus\/bytes)(\/|$)/;
const bundledFolders = new Set<string>();

const bundleForCommonJs: Plugin = {
  name: "bundle-for-commonjs",
  setup(build): void {
    const external = build.initialOptions.define?.TSUP_FORMAT === '"esm"';
    build.onResolve({ filter: ESM_ONLY }, () => (external ? { external } : undefined));
    build.onLoad({ filter: /node_modules/ }, ({ path }) => {
      const folder = /^.*node_modules[\\/](parse5|entities|@exodus[\\/]bytes)/.exec(path)?.[0];
      if (folder) bundledFolders.add(folder);
      return undefined;
    });
  },
};

export default library(["index", "message", "node", "browser", "testing"], {
  // The copy must not be the variant that needs Node.
  platform: "neutral",
  noExternal: [ESM_ONLY],
  esbuildPlugins: [bundleForCommonJs],
  async onSuccess(): Promise<void> {
    const licences = [...bundledFolders].sort().map((folder) => {
      const { name } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
      return `${name}\n\n${readFileSync(join(folder, "LICENSE"), "utf8")}`;
    });
    writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licences.join("\n\n"));
  },
});
