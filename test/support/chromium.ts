import { type Browser, chromium } from "playwright-core";
import { findProgram } from "./programs";

/** Starts the machine's own Chromium, headless. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: findProgram("chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  });
}
