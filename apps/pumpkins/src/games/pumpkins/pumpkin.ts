import {
  ellipse,
  type Image,
  overlay,
  overlayOffset,
  polygon,
  rectangle,
  rotate,
  triangle,
} from "@labs/world-state/image";
import { PUMPKIN_WIDTH } from "./shrinking";

const CANDLE = "#ffe56b";
const CUT = "#5a1f00";

/** A polygon through the points x1, y1, x2, y2 and so on. */
function shape(color: string, ...xy: number[]): Image {
  const points = xy.flatMap((x, at) => (at % 2 === 0 ? [{ x, y: xy[at + 1] ?? 0 }] : []));
  return polygon(points, "solid", color);
}

/** One lobe: an ellipse with a darker groove around it and a shine on it. */
function lobe(width: number, height: number, color: string): Image {
  const flesh = overlay(
    ellipse(width - 5, height - 4, "solid", color),
    ellipse(width, height, "solid", "#a63f06"),
  );
  return overlayOffset(ellipse(width * 0.55, height * 0.7, 24, "#ffe9b0"), 0, height * 0.08, flesh);
}

const twice = (image: Image, apart: number): Image => overlayOffset(image, apart, 0, image);

/** A hole with the candle behind it. The dark copy is the thickness of the rind. */
const carved = (hole: (color: string) => Image): Image => overlayOffset(hole(CANDLE), 1.5, -3.5, hole(CUT));

const BODY = overlay(
  lobe(72, 156, "#ff9420"),
  twice(lobe(84, 152, "#f7820f"), 66),
  twice(lobe(92, 136, "#e56c08"), PUMPKIN_WIDTH - 92),
);
const STEM = shape("#55702a", 0, 40, 6, 16, 18, 0, 33, 7, 23, 20, 24, 40);
const LEAF = rotate(
  -25,
  overlay(rectangle(34, 1.5, "solid", "#2f5d1c"), ellipse(44, 19, "solid", "#5fa13a")),
);
const PLANT = overlayOffset(BODY, -8, -88, overlayOffset(STEM, -29, 6, LEAF));

const EYES = twice(
  carved((color) => triangle(34, "solid", color)),
  72,
);
const NOSE = carved((color) => triangle(17, "solid", color));
const GRIN = carved((color) =>
  shape(
    color,
    0,
    0,
    26,
    11,
    28,
    21,
    42,
    23,
    43,
    14,
    62,
    16,
    124,
    0,
    108,
    26,
    86,
    39,
    84,
    29,
    70,
    31,
    69,
    42,
    42,
    40,
    17,
    27,
  ),
);
const GASP = carved((color) => ellipse(44, 34, "solid", color));

function withFace(mouth: Image): Image {
  const face = overlayOffset(overlayOffset(EYES, 0, 24, NOSE), 0, 46, mouth);
  return overlayOffset(face, 0, -19, PLANT);
}

/** A jack-o'-lantern, `PUMPKIN_WIDTH` wide. */
export const PUMPKIN = withFace(GRIN);
/** The same, once it is small enough to worry. */
export const WORRIED_PUMPKIN = withFace(GASP);
