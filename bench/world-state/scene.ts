// One scene, built from images and written by hand. It runs in Node and in the browser.
import {
  circle,
  emptyScene,
  type Image,
  placeImage,
  rectangle,
  square,
  triangle,
} from "@labs/world-state/image";

export const SIDE = 600;
export const COUNTS = [1000, 10_000];

/** Names that mean the same colour in Racket and in CSS. */
const COLORS = ["red", "blue", "orange", "teal", "gold"];
const TRIANGLE_HEIGHT = 10 * Math.sqrt(3);

const xOf = (index: number): number => (index * 37) % SIDE;
const yOf = (index: number): number => (index * 91) % (SIDE - 1);
const colorOf = (index: number): string => COLORS[index % COLORS.length] ?? "";

function shapeOf(index: number): Image {
  if (index % 4 === 0) return circle(10, "solid", colorOf(index));
  if (index % 4 === 1) return rectangle(20, 12, "solid", colorOf(index));
  return index % 4 === 2 ? triangle(20, "solid", colorOf(index)) : square(16, "outline", colorOf(index));
}

/** Circles, rectangles, triangles and outlined squares, each made anew and placed by its own call. */
export function sceneOf(count: number): Image {
  let scene = emptyScene(SIDE, SIDE);
  for (let index = 0; index < count; index++)
    scene = placeImage(shapeOf(index), xOf(index), yOf(index), scene);
  return scene;
}

/** The same picture in the fewest canvas calls. */
export function drawByHand(context: CanvasRenderingContext2D, count: number): void {
  context.fillStyle = "white";
  context.fillRect(0, 0, SIDE, SIDE);
  context.strokeStyle = "black";
  context.strokeRect(0.5, 0.5, SIDE - 1, SIDE - 1);
  for (let index = 0; index < count; index++) {
    const x = xOf(index);
    const y = yOf(index);
    if (index % 4 === 3) {
      context.strokeStyle = colorOf(index);
      context.strokeRect(x - 7.5, y - 7.5, 16, 16);
      continue;
    }
    context.fillStyle = colorOf(index);
    if (index % 4 === 1) {
      context.fillRect(x - 10, y - 6, 20, 12);
      continue;
    }
    context.beginPath();
    if (index % 4 === 0) context.arc(x, y, 10, 0, 2 * Math.PI);
    else {
      context.moveTo(x - 10, y + TRIANGLE_HEIGHT / 2);
      context.lineTo(x + 10, y + TRIANGLE_HEIGHT / 2);
      context.lineTo(x, y - TRIANGLE_HEIGHT / 2);
    }
    context.fill();
  }
}
