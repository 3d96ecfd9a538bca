import {
  circle,
  color,
  ellipse,
  emptyScene,
  type Image,
  overlay,
  overlayOffset,
  placeImage,
  radialStar,
  rectangle,
  rotate,
  underlay,
} from "@labs/world-state/image";

export const WIDTH = 560;
export const HEIGHT = 440;
/** How far down the scene the pumpkin stands. */
export const GROUND = 385;

const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** A soft light, from many faint ellipses. */
export function glow(width: number, height: number, light: string): Image {
  const rings = range(14).map((ring) => ellipse(width * (1 - ring / 20), height * (1 - ring / 20), 4, light));
  return rings.reduce((all, ring) => overlay(ring, all));
}

const NIGHT = "#1b1440";
const MOON = underlay(
  glow(170, 170, "#fff3c4"),
  overlayOffset(circle(6, 24, NIGHT), 10, 8, circle(30, "solid", "#fff3c4")),
);
const STARS = range(26).map((star) => ({
  image: rotate(45, radialStar(4, 2.4, 4.5 + (star % 3) * 1.5, 130 + (star % 4) * 40, "white")),
  x: 12 + star * 20.5,
  y: star < 7 ? 64 + ((star * 37) % 90) : 12 + ((star * star * 29 + star * 57) % 140),
}));
// The bands overlap, so that no seam shows at any scale.
const DUSK = range(42).map((band) => ({
  image: rectangle(
    WIDTH,
    10,
    "solid",
    color(27 + band * 2, 20 + Math.floor(band / 3), 64 + Math.floor(band / 2)),
  ),
  x: WIDTH / 2,
  y: band * 8 + 5,
}));
const FENCE = range(9).map((post) => ({
  image: rectangle(7, 40 + (post % 3) * 4, "solid", "#170f2e"),
  x: 10 + post * 19,
  y: 326,
}));

/** From the back to the front. */
const LAYERS = [
  ...DUSK,
  ...STARS,
  { image: MOON, x: 478, y: 84 },
  { image: ellipse(520, 190, "solid", "#2d1c4f"), x: 470, y: 375 },
  { image: ellipse(460, 150, "solid", "#251745"), x: 70, y: 385 },
  { image: rectangle(170, 5, "solid", "#170f2e"), x: 84, y: 318 },
  ...FENCE,
  { image: ellipse(1100, 240, "solid", "#14281f"), x: WIDTH / 2, y: 448 },
];

/** A pumpkin patch at night. */
export const BACKGROUND = LAYERS.reduce(
  (scene, { image, x, y }) => placeImage(image, x, y, scene),
  emptyScene(WIDTH, HEIGHT, NIGHT),
);
