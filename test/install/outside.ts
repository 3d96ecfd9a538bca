import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect } from "vitest";
import { ROOT } from "../../scripts/checkout.mjs";

/** The npm that runs these tests, as a script for Node: that needs no shell on any system. */
export const NPM = process.env.npm_execpath!;

/** A place outside the checkout, where a stand-in registry notes every request for our scope. */
export function useOutside() {
  const top = mkdtempSync(join(tmpdir(), "labs-outside-"));
  const asked: string[] = [];
  const registry = createServer((request, response) => {
    asked.push(request.url!);
    response.writeHead(404).end();
  });
  // What npm sets for the running script would point a nested npm back at this checkout.
  const inherited = Object.keys(process.env).filter((name) =>
    /^(npm_(?!config_(registry|cafile))|INIT_CWD)/.test(name),
  );
  const env: NodeJS.ProcessEnv = Object.fromEntries(inherited.map((name) => [name, undefined]));

  beforeAll(async () => {
    await once(registry.listen(0, "127.0.0.1"), "listening");
    const address = `http://127.0.0.1:${(registry.address() as AddressInfo).port}/`;
    env["npm_config_@labs:registry"] = address;
    expect(await node(top, [NPM, "config", "get", "@labs:registry"])).toContain(address);
  });
  afterAll(() => {
    registry.close();
    rmSync(top, { recursive: true, force: true });
    expect(asked, "requests to a registry for @labs/*").toEqual([]);
  });

  /** Runs a program that must succeed, and gives its stdout. */
  const run = (cwd: string, command: string, args: string[], input = "") =>
    new Promise<string>((resolve, reject) => {
      const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 26 };
      const child = execFile(command, args, options, (error, stdout) =>
        error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
      );
      child.stdin!.on("error", () => {}).end(input);
    });
  const node = (cwd: string, args: string[], input?: string) => run(cwd, process.execPath, args, input);

  return {
    top,
    env,
    run,
    node,
    npm: (cwd: string, args: string[], input?: string) => node(cwd, [NPM, ...args], input),
    tool: (cwd: string, script: string, args: string[]) =>
      node(cwd, [join(ROOT, "node_modules", script), ...args]),
    emptyProject(name: string) {
      const folder = join(top, name);
      mkdirSync(folder);
      writeFileSync(join(folder, "package.json"), JSON.stringify({ name, private: true }));
      return folder;
    },
  };
}

export type Outside = ReturnType<typeof useOutside>;
