import { toRgba } from "@labs/world-state/node";
import { createCanvas, ImageData } from "@napi-rs/canvas";

export function jpegOf(image) {
  const { width, height, data } = toRgba(image);
  const canvas = createCanvas(width, height);
  canvas.getContext("2d").putImageData(new ImageData(data, width, height), 0, 0);
  return canvas.toBuffer("image/jpeg", 100);
}

/** The file with the note that a phone adds when it is held upright: turn a quarter clockwise. */
export function turnedByExif(jpeg: Buffer) {
  const exif = Buffer.from(
    "ffe10022457869660000" + "4d4d002a00000008" + "0001" + "011200030000000100060000" + "00000000",
    "hex",
  );
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}
