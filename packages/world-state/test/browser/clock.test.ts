import { expect, test } from "vitest";
import { describeWith } from "../../../../test/support/needs";
import { useWorldPage } from "./world-page";

describeWith("chromium", "the clock of a run", () => {
  const open = useWorldPage();
  async function ticking(clauses = "") {
    const page = await open("", { fakeClock: true });
    await page.evaluate(`window.run = bigBang(0, { ...counter, ${clauses} })`);
    return page;
  }

  test.each([
    ["", 56],
    ["tickRate: 1 / 200", 400],
    ["tickRate: 0.75", 2],
    ["tickRate: 1e7", 0],
  ])("with { %s } two seconds are %i ticks, whatever the display's rate", async (clauses, ticks) => {
    const page = await ticking(clauses);
    await page.clock.runFor(2002);
    expect(await page.evaluate("run.state")).toBe(ticks);
  });

  test("a page that slept does not come back to a flood of ticks", async () => {
    const page = await ticking();
    await page.clock.fastForward(600_000);
    expect(await page.evaluate("run.state")).toBe(1);
    await page.clock.runFor(1002);
    expect(await page.evaluate("run.state")).toBe(29);
  });

  test("a short stall is made up", async () => {
    const page = await ticking("tickRate: 0.05");
    await page.clock.fastForward(210);
    expect(await page.evaluate("run.state")).toBe(4);
  });

  test("time stands still in a hidden tab and in a paused run", async () => {
    const page = await ticking("tickRate: 0.1");
    await page.evaluate(`Object.defineProperty(document, "hidden", { value: true, configurable: true })`);
    await page.clock.runFor(1000);
    await page.evaluate("delete document.hidden; run.pause()");
    await page.clock.runFor(1000);
    await page.evaluate("run.resume()");
    await page.clock.runFor(350);
    expect(await page.evaluate("run.state")).toBe(3);
  });

  test("it draws at most once a frame, and only after an event", async () => {
    const page = await open();
    const drawn = await page.evaluate(async () => {
      const drawn = [];
      const run = bigBang(0, {
        toDraw: (n) => counter.toDraw(drawn.push(n)),
        onKey: (n, key) => n + Number(key),
      });
      await nextFrame();
      for (let count = 0; count < 50; count++) run.send({ type: "key", key: "1" });
      await nextFrame();
      await nextFrame();
      run.send({ type: "key", key: "0" });
      await nextFrame();
      return drawn;
    });
    expect(drawn).toEqual([0, 50, 50]);
  });
});
