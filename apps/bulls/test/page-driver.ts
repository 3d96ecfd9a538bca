import type { Page } from "playwright-core";
import { expect } from "vitest";

export const PAGE = new URL("../dist/page/", import.meta.url);

/** A script that puts a value in the page's storage, unless an earlier load has. */
export const storing = (key: string, text: string) =>
  `if (location.host) localStorage[${JSON.stringify(key)}] ??= ${JSON.stringify(text)}`;

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

export const says = (page: Page, text: string | RegExp) =>
  expect.poll(() => page.locator("main").innerText()).toMatch(text);

export async function typeGuesses(page: Page, ...guesses: string[]) {
  for (const guess of guesses) await page.keyboard.type(`${guess}\n`);
}
