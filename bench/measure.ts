import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";

/** The value that the given share of the samples, from 0 to 1, does not exceed. */
export function percentile(samples: readonly number[], share: number): number {
  const sorted = samples.toSorted((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)] ?? Number.NaN;
}

/** How long one call takes, in milliseconds. */
export function milliseconds(job: () => unknown): number {
  const start = performance.now();
  job();
  return performance.now() - start;
}

/** The median milliseconds of each job. They take turns, so a busy moment slows them alike. */
export function race<Name extends string>(
  jobs: Record<Name, () => unknown>,
  rounds = 15,
): Record<Name, number> {
  const runners = Object.entries<() => unknown>(jobs).map(([name, job]) => ({
    name,
    job,
    times: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { job, times } of runners) times.push(milliseconds(job));
  }
  const medians = runners.map(({ name, times }) => [name, percentile(times, 0.5)]);
  return Object.fromEntries(medians);
}

/** The kilobytes (1,000 bytes) that a module weighs in a browser bundle, minified and then gzipped too. */
export async function bundleKilobytes(source: string): Promise<{ minified: number; gzipped: number }> {
  const { outputFiles } = await build({
    stdin: { contents: source, resolveDir: fileURLToPath(new URL("..", import.meta.url)) },
    // Without this, esbuild would follow the root's paths to the source and not weigh what is shipped.
    tsconfigRaw: {},
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  const bytes = Buffer.concat(outputFiles.map((file) => file.contents));
  return { minified: bytes.length / 1000, gzipped: gzipSync(bytes, { level: 9 }).length / 1000 };
}
