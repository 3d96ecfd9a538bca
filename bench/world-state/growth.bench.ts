import { beside, type Image, imageWidth, overlay, rotate, square, toSvg } from "@labs/world-state/image";
import { toPng } from "@labs/world-state/node";
import type { Figure } from "../figure";
import { race } from "../measure";
import { sceneOf } from "./scene";

const tile = square(4, "solid", "red");

function repeated(times: number, grow: (image: Image) => Image): Image {
  let image = tile;
  for (let done = 0; done < times; done++) image = grow(image);
  return image;
}

function nested(count: number): void {
  const turned = rotate(30, sceneOf("shapes", count));
  imageWidth(turned);
  toPng(turned);
  toSvg(turned);
}

/** Ten times the work. Twice ten leaves room for the collector, and is far from the hundred of a square law. */
function linear(name: string, job: (count: number) => unknown, count: number): Figure {
  const { large, small } = race({ large: () => job(count), small: () => job(count / 10) }, 5);
  return {
    name: `${count.toLocaleString("en")} ${name}`,
    unit: "ms",
    value: large,
    baseline: { name: "a tenth as many", value: small },
    target: { of: "ratio", atMost: 20 },
  };
}

export default async function* growth(): AsyncIterable<Figure> {
  yield linear("nested placeImage: build, rotate, PNG and SVG", nested, 100_000);
  yield linear("images folded with beside", (count) => repeated(count, (row) => beside(row, tile)), 100_000);
  yield linear(
    "times overlay, then rotate",
    (count) => repeated(count, (rose) => rotate(15, overlay(tile, rose))),
    20_000,
  );

  const doubled = (times: number): number =>
    imageWidth(
      rotate(
        30,
        repeated(times, (half) => beside(half, half)),
      ),
    );
  const { thirty, fifteen } = race({ thirty: () => doubled(30), fifteen: () => doubled(15) }, 101);
  yield {
    name: "Double an image 30 times, rotate and measure it",
    unit: "ms",
    value: thirty,
    baseline: { name: "15 times", value: fifteen },
    target: { of: "value", atMost: 16 },
  };
}
