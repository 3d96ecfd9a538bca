import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./checkout.mjs";

/**
 * One thing that users can import.
 * @typedef {object} Entry
 * @property {string} specifier As users write it, such as "@labs/robot/node".
 * @property {string} library The package's folder under packages/.
 * @property {string} file The file's name in src/ and dist/, without its extension.
 */

/** The folders under packages/. */
export const LIBRARIES = readdirSync(join(ROOT, "packages")).filter((folder) =>
  existsSync(join(ROOT, "packages", folder, "package.json")),
);

/**
 * Every code entry of every library, as its package.json exports it.
 * @type {Entry[]}
 */
export const ENTRIES = LIBRARIES.flatMap((library) => {
  const { name, exports } = JSON.parse(readText(`packages/${library}/package.json`));
  return Object.keys(exports)
    .filter((path) => exports[path].import)
    .map((path) => ({ specifier: name + path.slice(1), library, file: path.slice(2) || "index" }));
});

/**
 * @param {string} path From the root of the checkout.
 * @returns {string}
 */
export function readText(path) {
  return readFileSync(join(ROOT, path), "utf8");
}

/**
 * The files below a folder whose paths match, leaving out built ones.
 * @param {string} folder From the root of the checkout.
 * @param {RegExp} pattern
 * @returns {string[]} Paths from the root, with forward slashes.
 */
export function filesBelow(folder, pattern) {
  return readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .map((file) => `${folder}/${file.replaceAll("\\", "/")}`)
    .filter((file) => pattern.test(file) && !file.includes("/dist/"))
    .sort();
}
