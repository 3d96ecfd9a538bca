import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beside, circle, imageHeight, imageWidth, square, toSvg } from "@labs/world-state/image";
import { imagesEqual, loadBitmap, saveImage, saveSvgImage, toPng, toRgba } from "@labs/world-state/node";
import { expect, test } from "vitest";
import { useSite } from "../../../../test/support/pages";
import { scratchFolder } from "../../../../test/support/scratch";
import { jpegOf, turnedByExif } from "./jpeg";
import { fixture, pixelAt } from "./racket";

const flag = beside(square(16, "solid", "red"), square(16, "solid", "blue"));
const site = useSite(fixture("pixels/"));

test("a PNG loads from a path, a file address, a data address, bytes and a Blob", async () => {
  const [path, bytes] = [join(scratchFolder(), "flag #1.png"), toPng(flag)];
  saveImage(flag, path);
  const address = `data:image/png;base64,${Buffer.from(bytes).toString("base64")}`;
  for (const source of [
    path,
    pathToFileURL(path),
    pathToFileURL(path).href,
    address,
    bytes,
    new Uint8Array(bytes).buffer,
    new Blob([bytes]),
  ]) {
    expect(imagesEqual(await loadBitmap(source), flag)).toBe(true);
  }
});

test("a PNG loads over HTTP, and a missing one says what the server answered", async () => {
  expect(await loadBitmap(new URL("p001.png", site()))).toEqual(await loadBitmap(fixture("pixels/p001.png")));
  await expect(loadBitmap(new URL("none.png", site()))).rejects.toThrow("the server answered 404");
});

test("a JPEG loads, and a phone's photo comes out the way up that it was taken", async () => {
  const pixels = toRgba(await loadBitmap(jpegOf(flag)));
  expect([pixels.width, pixels.height]).toEqual([32, 16]);
  expect(pixelAt(pixels, 28, 8)).toEqual([0, 0, 255, 255].map((value) => expect.closeTo(value, -1)));
  const photo = await loadBitmap(turnedByExif(jpegOf(flag)));
  expect([imageWidth(photo), imageHeight(photo)]).toEqual([16, 32]);
});

test("a file that is missing, of another kind or cut short is refused with its name", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "notes.png"), "These are notes, and not a picture at all.");
  writeFileSync(join(folder, "short.png"), toPng(flag).subarray(0, 30));
  for (const name of ["none.png", "notes.png", "short.png"]) {
    await expect(loadBitmap(join(folder, name))).rejects.toMatchObject({
      code: "bad-bitmap",
      message: expect.stringContaining(name),
    });
  }
  await expect(loadBitmap(5)).rejects.toMatchObject({ code: "invalid-argument", argument: 1 });
});

test("a small file that declares a huge picture is refused before it is decoded", async () => {
  const bytes = Buffer.from(toPng(flag));
  bytes.writeUInt32BE(30_000, 16);
  bytes.writeUInt32BE(30_000, 20);
  await expect(loadBitmap(bytes)).rejects.toMatchObject({ code: "too-large" });
});

test("a file can be saved at a size that shows an outline's last edges", async () => {
  const [png, svg] = ["a.png", "a.svg"].map((name) => join(scratchFolder(), name));
  saveImage(square(10, "outline", "red"), png, 11, 11);
  expect(pixelAt(toRgba(await loadBitmap(png)), 10, 5)).toEqual([255, 0, 0, 255]);
  saveSvgImage(flag, svg);
  expect(readFileSync(svg, "utf8")).toBe(toSvg(flag));
});

test("a file that can't be written is named", () => {
  const path = join(scratchFolder(), "no-folder", "a.png");
  expect(() => saveImage(circle(5, "solid", "red"), path)).toThrow(`saveImage: cannot write ${path}`);
});
