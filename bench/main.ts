// Runs every benchmark whose path holds one of the arguments, or all of them, and prints one table.
import { fork } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus, totalmem, type } from "node:os";
import type { Figure, Skipped } from "./figure";
import { type Row, table } from "./table";

const filters = process.argv.slice(2);
const files = readdirSync(new URL(".", import.meta.url), { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".bench.ts"))
  .filter((file) => filters.length === 0 || filters.some((filter) => file.includes(filter)))
  .sort();
if (files.length === 0) {
  console.error(`No benchmark has ${filters.join(" or ")} in its path.`);
  process.exit(2);
}

const rows: Row[] = [];
for (const file of files) {
  console.error(`Measuring ${file}...`);
  const [suite = ""] = file.split("/");
  const child = fork(new URL("child.ts", import.meta.url), [new URL(file, import.meta.url).href], {
    execArgv: [...process.execArgv, "--expose-gc"],
    serialization: "advanced",
    stdio: ["ignore", 2, 2, "ipc"],
  });
  child.on("message", (figure: Figure | Skipped) => rows.push({ ...figure, suite }));
  const [code] = await once(child, "close");
  if (code !== 0) {
    console.error(`${file} failed.`);
    process.exitCode = 1;
  }
}

const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${table(rows)}\n`);
console.log(
  `${cpus()[0]?.model}, ${availableParallelism()} cores, ${memory}, ${type()}, Node ${process.versions.node}.`,
);
