import { createWorld, draw, replay, WorldError } from "@labs/world-state";
import { circle, imageWidth, toSvg } from "@labs/world-state/image";

const world = createWorld(0, { onTick: (n) => n + 1, toDraw: (n) => circle(10 * n, "solid", "red") });
const later = replay(world, [{ type: "tick" }, { type: "tick" }, { type: "tick" }]);
console.log(`${later.state} ticks make it ${imageWidth(draw(later))} wide`);
if (toSvg(draw(later)).includes("<svg")) console.log("an SVG");

try {
  circle(-1, "solid", "red");
} catch (error) {
  if (error instanceof WorldError) console.log(error.name);
}
