import { above, type Image, placeImage, placeImageAlign, scale, text } from "@labs/world-state/image";
import { PUMPKIN, WORRIED_PUMPKIN } from "./pumpkin";
import { BACKGROUND, GROUND, glow, WIDTH } from "./scenery";
import { type Shrinking, seconds } from "./shrinking";

const CANDLELIGHT = glow(420, 110, "#ffb347");

export function renderPumpkin(world: Shrinking): Image {
  const pumpkin = scale(world.size, world.size < 0.5 ? WORRIED_PUMPKIN : PUMPKIN);
  const lit = placeImage(scale(world.size, CANDLELIGHT), WIDTH / 2, GROUND - 8 * world.size, BACKGROUND);
  const scene = placeImageAlign(pumpkin, WIDTH / 2, GROUND, "center", "bottom", lit);
  return placeImageAlign(text(`${seconds(world).toFixed(1)} s`, 30, "white"), 20, 14, "left", "top", scene);
}

export function renderEnd(world: Shrinking): Image {
  const lasted = text(`You lasted ${seconds(world).toFixed(1)} seconds`, 30, "white");
  return placeImage(above(text("Gone!", 68, "#ff9420"), lasted), WIDTH / 2, 208, BACKGROUND);
}
