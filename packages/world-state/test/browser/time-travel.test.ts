import { createWorld, parseRecording, random as randomInNode, replay } from "@labs/world-state";
import { emptyImage } from "@labs/world-state/image";
import fc from "fast-check";
import { expect, test } from "vitest";
import { describeWith } from "../../../../test/support/needs";
import { useWorldPage } from "./world-page";

describeWith("chromium", "time travel", () => {
  const open = useWorldPage();

  test("seek pauses and shows an earlier moment, step moves on, and resume drops the later events", async () => {
    const page = await open();
    const notes = await page.evaluate(async () => {
      const run = bigBang(0, {
        ...counter,
        tickRate: 1e6,
        toDraw: (n) => square(9, "solid", color(n, 0, 0)),
      });
      const note = () => [run.state, run.position, run.length, run.paused];
      for (let count = 0; count < 5; count++) run.send({ type: "tick" });
      const whole = run.recording;
      run.seek(2);
      await nextFrame();
      const notes = [pixel(run.canvas), note()];
      for (const act of [run.step, run.resume, run.step]) {
        act();
        notes.push(note());
      }
      return [...notes, whole.events.length];
    });
    expect(notes).toEqual([
      [2, 0, 0, 255],
      [2, 2, 5, true],
      [3, 3, 5, true],
      [3, 3, 3, false],
      [4, 4, 4, true],
      5,
    ]);
  });

  test("a world that has stopped can be sought in and resumed, and done keeps its first answer", async () => {
    const page = await open();
    const result = await page.evaluate(async () => {
      const run = bigBang(0, { ...counter, onKey: (n) => n + 10, stopWhen: (n) => n >= 3 });
      await run.done;
      run.seek(1);
      run.send({ type: "key", key: "a" });
      const changed = [run.state, run.stopped, await run.done];
      run.seek(0);
      run.resume();
      await new Promise((ended) => run.subscribe(() => run.stopped && ended()));
      run.stop();
      run.seek(2);
      return [changed, run.state, run.length];
    });
    expect(result).toEqual([[11, true, 3], 2, 3]);
  });

  test("seek refuses a moment that was never recorded", async () => {
    const page = await open();
    for (const moment of [-1, 0.5, 1, Number.NaN, '"0"']) {
      await expect(page.evaluate(`bigBang([], logger).seek(${moment})`)).rejects.toThrow(/from 0 to 0/);
    }
  });

  test("after any mix of events, seeks and resumes, the state is that of replaying the recording so far", async () => {
    const page = await open();
    const moves = fc.array(fc.record({ add: fc.nat(1500), share: fc.nat(100), resume: fc.boolean() }), {
      minLength: 4,
    });
    const mismatches = await page.evaluate(
      (plays) => {
        const handlers = { toDraw: counter.toDraw, onKey: (n, key) => (n * 31 + Number(key)) % 1_000_003 };
        return plays.flatMap((play) => {
          const run = bigBang(1, handlers);
          return play.filter(({ add, share, resume }) => {
            for (let key = 0; key < add; key++) run.send({ type: "key", key: String(key) });
            run.seek(Math.floor((run.length * share) / 100));
            if (resume) run.resume();
            return (
              run.state !==
              window.replay(window.createWorld(1, handlers), run.recording.events.slice(0, run.position))
                .state
            );
          });
        });
      },
      fc.sample(moves, { seed: 1, numRuns: 12 }),
    );
    expect(mismatches).toEqual([]);
  });

  test("a recording is JSON that replays to the same state in Node and in another run", async () => {
    const page = await open();
    await page.evaluate(() => {
      window.dice = {
        ...counter,
        onTick: (seed) => random(seed, 6)[1],
        onMouse: (seed, x, y) => random(seed, 1e6)[0] + x * y,
      };
      window.run = bigBang(7, dice);
    });
    await page.mouse.click(20, 30, { delay: 150 });
    const [text, state, again] = await page.evaluate(() => {
      run.stop();
      const text = JSON.stringify(run.recording);
      const { state, paused } = bigBang(7, dice, { recording: JSON.parse(text) });
      return [text, run.state, { state, paused }];
    });
    const world = createWorld(7, {
      toDraw: () => emptyImage,
      onTick: (seed) => randomInNode(seed, 6)[1],
      onMouse: (seed, x, y) => randomInNode(seed, 1e6)[0] + x * y,
    });
    expect(text).toMatch(/^{"format":1,"events":\[.*"button-down"/);
    expect(replay(world, parseRecording(text).events).state).toBe(state);
    expect(again).toEqual({ state, paused: true });
  });

  test.each([
    [3, 1],
    [0, 0],
  ])("at a recordLimit of %i the recording stops growing and the world goes on", async (limit, warned) => {
    const page = await open();
    const result = await page.evaluate((recordLimit) => {
      let warnings = 0;
      console.warn = () => warnings++;
      const run = bigBang(0, counter, { recordLimit, paused: true });
      for (let count = 0; count < 10; count++) run.step();
      const { events, truncated } = run.recording;
      const states = [recordLimit, Infinity, 0].map((moment) => run.seek(moment) ?? run.state);
      run.resume();
      return { length: events.length, truncated, warnings, states, after: run.recording };
    }, limit);
    expect(result).toEqual({
      length: limit,
      truncated: true,
      warnings: warned,
      states: [limit, 10, 0],
      after: { format: 1, events: [] },
    });
  });
});
