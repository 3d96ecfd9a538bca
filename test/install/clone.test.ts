import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { ROOT } from "../../scripts/checkout.mjs";
import { startProcess } from "../support/apps";
import { expectAppsRun } from "./main-jobs";
import { NPM, useOutside } from "./outside";

const outside = useOutside();

describe("a fresh clone of the last commit", () => {
  const clone = join(outside.top, "a clone");
  beforeAll(() => outside.run(outside.top, "git", ["clone", "--quiet", ROOT, clone]));

  test("npm start -- APP installs, builds and runs it where the user stands, with only its output on stdout", () => {
    const folder = join(clone, "my files");
    mkdirSync(folder);
    return expectAppsRun(folder, (args, input) =>
      outside.npm(folder, ["start", "--silent", "--", ...args], input),
    );
  });

  test("npm start serves the arcade, its pages and the docs on loopback", async () => {
    const arcade = startProcess(process.execPath, [NPM, "start", "--", "--port", "0"], {
      cwd: clone,
      env: outside.env,
    });
    const address = /http:\/\/127\.0\.0\.1:\d+\//;
    await expect
      .poll(() => address.test(arcade.output()) || arcade.child.exitCode !== null, { timeout: 600_000 })
      .toBe(true);
    const [url] = address.exec(arcade.output()) ?? expect.fail((await arcade.ended).stderr);
    for (const page of ["", "bulls/", "pumpkins/", "secret-commands/", "zuul/", "docs/"]) {
      expect(await (await fetch(url + page)).text()).toContain("<title>");
    }
  });
});
