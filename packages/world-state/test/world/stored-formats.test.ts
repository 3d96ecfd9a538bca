import { readFileSync } from "node:fs";
import { parseRecording } from "@labs/world-state";
import { expect, test } from "vitest";
import { failureOf } from "./counter";

const sample = readFileSync(new URL("../fixtures/stored/format-1/recording.json", import.meta.url), "utf8");

test("a recording of format 1 opens whole", () => {
  expect(parseRecording(sample)).toEqual({
    format: 1,
    events: [
      { type: "tick" },
      { type: "mouse", x: 12, y: 30, event: "button-down" },
      { type: "key", key: "left" },
      { type: "release", key: "left" },
    ],
    truncated: true,
  });
});

test("a byte order mark, CRLF, parsed JSON and a game's own members make no difference", () => {
  expect(parseRecording(`\uFEFF${sample.replaceAll("\n", "\r\n")}`)).toEqual(parseRecording(sample));
  expect(parseRecording({ level: 3, ...JSON.parse(sample) })).toEqual(parseRecording(sample));
});

test("a newer format is refused with a message that says so", () => {
  const error = failureOf(() => parseRecording({ format: 2, takes: [] }));
  expect(error).toMatchObject({ code: "newer-format", message: expect.stringMatching(/format 2.*newer/) });
});

test.each([
  ["", /not JSON/],
  [sample.slice(0, 60), /cut short/],
  ["null", /"format": 1/],
  ['{"events":[]}', /"format": 1/],
  ['{"format":1}', /"events"/],
  ['{"format":1,"events":[{"type":"tick"},{"type":"mouse","x":"1"}]}', /events\[1\] must be a mouse event/],
])("%j is refused with its cause", (text, cause) => {
  const error = failureOf(() => parseRecording(text));
  expect(error).toMatchObject({ code: "invalid-recording", message: expect.stringMatching(cause) });
});
