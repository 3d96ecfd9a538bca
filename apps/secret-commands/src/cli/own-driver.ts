import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Driver } from "@labs/robot";

/** What a driver module's function is called with. */
interface Settings {
  readonly port?: string;
  readonly baudRate?: number;
}

/** Loads a module that exports a driver, or a function or class that makes one. */
export async function loadDriver(path: string, settings: Settings): Promise<Driver> {
  if (!existsSync(path)) throw new Error(`Could not load the driver ${path}: there is no such file.`);
  const module = await import(pathToFileURL(path).href).catch((cause) => {
    throw new Error(`Could not load the driver ${path}: ${cause?.message ?? cause}`, { cause });
  });
  // A module compiled to CommonJS has its default one level down.
  const offer = module.default?.default ?? module.default ?? module;
  const isClass =
    typeof offer?.prototype?.move === "function" ||
    /^class\b/.test(typeof offer === "function" ? String(offer) : "");
  const driver = typeof offer !== "function" ? offer : isClass ? new offer(settings) : await offer(settings);
  if (typeof driver?.move === "function" && typeof driver.stop === "function") return driver;
  throw new Error(
    `${path} must export by default a driver with move() and stop(), or a function that gives one.`,
  );
}
