import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createWorld, draw, replay } from "@labs/world-state";
import { imagesEqual, loadBitmap } from "@labs/world-state/node";
import { expect, test } from "vitest";
import { runApp, startApp, startOnTerminal } from "../../../test/support/apps";
import { describeWith } from "../../../test/support/needs";
import { useChromium } from "../../../test/support/pages";
import { scratchFolder } from "../../../test/support/scratch";
import { programFor } from "../src/games/setup";
import { readTake } from "../src/games/take";

const recording = (ticks: number, setup = {}) =>
  JSON.stringify({ format: 1, ...setup, events: Array(ticks).fill({ type: "tick" }) });

/** A folder that holds the content as run.json. */
function folderWith(content: string | Uint8Array): string {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "run.json"), content);
  return cwd;
}

function lastFrame(text: string) {
  const { setup, recording } = readTake(text);
  return draw(replay(createWorld(...programFor(setup)), recording.events));
}

test("pumpkins serves the game on loopback until Ctrl-C, and says so if its port is taken", async () => {
  const app = startApp("pumpkins", ["--port", "0"]);
  await app.shows(/http:\/\/127\.0\.0\.1:\d+\//);
  const url = new URL(app.output().match(/http\S+/)![0]);
  expect(await (await fetch(url)).text()).toContain("<title>Shrinking Pumpkins</title>");
  expect(await runApp("pumpkins", ["--port", url.port])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/in use/),
  });
  app.child.kill("SIGINT");
  expect((await app.ended).code).toBe(130);
});

test.each([{}, { game: "pumpkins", difficulty: [0, 1, 2] }, { game: "snake", seed: 3 }])(
  "replay writes the last frame of %j as a PNG",
  async (setup) => {
    const text = recording(60, setup);
    const cwd = folderWith(text);
    expect(await runApp("pumpkins", ["replay", "run.json"], { cwd })).toEqual({
      code: 0,
      stdout: "Wrote the last frame to run.png.\n",
      stderr: "",
    });
    expect(imagesEqual(await loadBitmap(join(cwd, "run.png")), lastFrame(text))).toBe(true);
  },
);

test("replay reads stdin, in UTF-16 too, and warns of a recording that is cut short", async () => {
  const cwd = scratchFolder();
  const input = Buffer.from(`\uFEFF${recording(5, { truncated: true })}\r\n`, "utf16le");
  expect(await runApp("pumpkins", ["replay", "-"], { cwd, input })).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/only the beginning/),
  });
  expect(existsSync(join(cwd, "replay.png"))).toBe(true);
});

test.each([
  ["{", [], 1, /run\.json.*not JSON/],
  ['{"format":1,"events":[7]}', [], 1, /events\[0\]/],
  [recording(1, { game: "pong" }), [], 1, /"game"/],
  [recording(1, { difficulty: [3, 2, 1] }), [], 1, /later than the one before/],
  [recording(1), ["-o", "nowhere/run.png"], 1, /no such file or folder/],
  [recording(1), ["-o", "run.jpg"], 2, /\.png or \.gif/],
  [recording(1), ["--max-frames", "1"], 2, /from 2 to/],
])("replay of %s with %j fails in one plain line", async (text, args, code, message) => {
  const outcome = await runApp("pumpkins", ["replay", "run.json", ...args], { cwd: folderWith(text) });
  expect(outcome).toEqual({ code, stdout: "", stderr: expect.stringMatching(message) });
  expect(outcome.stderr.trim()).not.toContain("\n");
});

describeWith("chromium", "a replay as a GIF, read by a browser", () => {
  const open = useChromium();

  test.each([
    [28, 600, 29, 1],
    [140, 8, 8, 5],
    [0, 600, 1, 0],
    [5000, 3, 3, 447 / 28],
  ])(
    "%i ticks at up to %i frames are %i frames at the game's speed, ending on the last picture",
    async (ticks, cap, frames, seconds) => {
      const cwd = folderWith(recording(ticks));
      const outcome = await runApp(
        "pumpkins",
        ["replay", "run.json", "-o", "run.GIF", "--max-frames", String(cap)],
        { cwd },
      );
      expect(outcome).toMatchObject({ code: 0, stderr: "" });
      expect(outcome.stdout.includes("--max-frames")).toBe(frames === cap);
      await runApp("pumpkins", ["replay", "run.json"], { cwd });
      // ImageDecoder needs a secure context, which a file is.
      const page = await open(pathToFileURL(join(cwd, "run.png")).href);
      const read = await page.evaluate(
        async (files) => {
          const decode = async (bytes, type) => {
            const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type });
            await decoder.tracks.ready;
            const context = new OffscreenCanvas(560, 440).getContext("2d");
            const { frameCount } = decoder.tracks.selectedTrack;
            let seconds = 0;
            for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
              const { image } = await decoder.decode({ frameIndex });
              seconds += image.duration / 1e6;
              context.drawImage(image, 0, 0);
            }
            return { frameCount, seconds, pixels: context.getImageData(0, 0, 560, 440).data };
          };
          const [gif, png] = [await decode(files[0], "image/gif"), await decode(files[1], "image/png")];
          return {
            ...gif,
            pixels: gif.pixels.filter((value, at) => Math.abs(value - png.pixels[at]) > 48).length,
          };
        },
        ["run.GIF", "run.png"].map((name) => new Uint8Array(readFileSync(join(cwd, name)))),
      );
      expect(read).toMatchObject({ frameCount: frames, pixels: 0 });
      if (frames > 1) expect(read.seconds).toBeCloseTo(seconds + 1, 1);
    },
  );
});

describeWith("socat", "a replay on a terminal", () => {
  test("it shows a progress bar, and Ctrl-C leaves no file", async () => {
    const cwd = folderWith(recording(900, { difficulty: [50, 60, 70] }));
    const app = startOnTerminal("pumpkins", ["replay", "run.json", "-o", "run.gif"], { cwd });
    await app.shows(/Drawing [█░]+ \d+% \d+ of 600 frames/);
    app.type("\x03");
    expect((await app.ended).code).toBe(130);
    expect(existsSync(join(cwd, "run.gif"))).toBe(false);
  });
});
