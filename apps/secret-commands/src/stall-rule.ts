import type { StallSource } from "@labs/robot";

/**
 * A rosbridge stall source from typed settings. The rule reads `FIELD=VALUE`, as in "state=1". A field may
 * be a path that goes through lists, and there may be several values, as in "detections.type=1,3".
 */
export function stallSource(topic: string, type: string | undefined, rule: string | undefined): StallSource {
  if (!rule) return { topic, type };
  const [, path, values] = /^\s*([\w.]+)\s*=(.*\S.*)$/.exec(rule) ?? [];
  if (!path || !values)
    throw new Error(`The stall rule must read FIELD=VALUE, such as state=1, but is "${rule}".`);
  const wanted = values.split(",").map((value) => value.trim());
  const follow = (found: unknown[], key: string): unknown[] =>
    found.flatMap((part) => Object(part)[key] ?? []);
  const when = (message: unknown): boolean =>
    path
      .split(".")
      .reduce(follow, [message])
      .some((value) => wanted.includes(String(value)));
  return { topic, type, when };
}
