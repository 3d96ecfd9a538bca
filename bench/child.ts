import type { Benchmark } from "./figure";

const { default: benchmark }: { default: Benchmark } = await import(String(process.argv[2]));
for await (const figure of benchmark()) {
  await new Promise((sent) => process.send?.(figure, sent));
}
process.exit(0);
