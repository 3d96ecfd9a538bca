import type { Page } from "playwright-core";
import { expect } from "vitest";
import { useChromium, useSite } from "../../../../test/support/pages";

/** Gives a group of tests the built page, from a sub-path, with the ways a player uses it. */
export function useGame() {
  const site = useSite(new URL("../../dist/", import.meta.url));
  const open = useChromium();
  return async (options = {}) => playerOf(await open(`${site()}page/`, options));
}

function playerOf(page: Page) {
  const button = (name: string | RegExp) => page.getByRole("button", { name });
  const status = page.getByRole("region", { name: "Controls" }).getByRole("status");
  return {
    page,
    button,
    message: page.getByRole("textbox", { name: "Message", exact: true }),
    arena: () => page.getByRole("img", { name: "The arena" }).getAttribute("aria-label"),
    says: (text: string) => expect.poll(() => status.textContent()).toContain(text),
    shows: (text: string | RegExp) => page.getByText(text).first().waitFor(),
    run: () => button(/^Run/).click(),
    hurry: () => page.getByLabel("Speed").press("End"),
    hide: () =>
      page.evaluate(() => {
        Object.defineProperty(document, "visibilityState", { value: "hidden" });
        document.dispatchEvent(new Event("visibilitychange"));
      }),
  };
}
