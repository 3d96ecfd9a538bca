import { build, fail, install } from "./checkout.mjs";
import { writeRootEntries } from "./root-entries.mjs";

if (process.env.npm_config_global && !process.env.npm_config_install_links) {
  // Without that flag npm links to a clone that it then deletes, and fails minutes later.
  fail("A global install needs one more flag: npm install --global --install-links ...");
}

install();
build();
writeRootEntries();
