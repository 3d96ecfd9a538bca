import { mountPage } from "@labs/app-kit/page";
import { loadWorld } from "@labs/zuul-engine";
import { WORLD_ELEMENT } from "../game-file";
import { SavedGame } from "./player/saved-game";

const encoded = document.getElementById(WORLD_ELEMENT)?.textContent ?? "";
const world = loadWorld(Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0)));

mountPage(
  { title: world.title, tagline: "A text adventure. Type what you want to do, or tap it.", accent: "violet" },
  <SavedGame world={world} />,
);
