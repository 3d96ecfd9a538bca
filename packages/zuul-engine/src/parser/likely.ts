import type { Scene } from "../state/scene";
import type { SlotKind } from "../world/grammar";
import { type Entity, PLAYER } from "../world/model";
import type { Context } from "./context";

/** From this fit up, a thing that has no rival is assumed when the noun is left out. */
export const OBVIOUS = 3;

/** How likely it is that a gap means this thing. At 0 the command makes no sense, and will be refused. */
export function fitOf({ scene, lexicon }: Context, kind: SlotKind, thing: Entity): number {
  const holder = scene.holderOf(thing.id);
  const isHeld = holder === PLAYER;
  const inHand = (suits: boolean): number =>
    !suits ? 0 : isHeld ? OBVIOUS : scene.isWithin(thing.id, PLAYER) ? 2 : 1;
  switch (kind) {
    case "loose":
    case "stored": {
      if (thing.fixed || isHeld || (kind === "stored" && holder === scene.room)) return 0;
      if (holder !== null && holder !== scene.room && scene.item(holder).kind === "character") return 1;
      return scene.isWithin(thing.id, PLAYER) ? 2 : OBVIOUS;
    }
    case "held":
      return inHand(!thing.fixed || isHeld);
    case "worn":
      return scene.isWorn(thing.id) ? OBVIOUS : 0;
    case "wearable":
      return inHand(thing.wearable && !scene.isWorn(thing.id));
    case "edible":
      return inHand(thing.edible);
    case "key":
      return inHand(lexicon.keys.has(thing.id));
    case "person":
      return thing.kind === "character" ? OBVIOUS : 0;
    case "lockable":
      return Number(thing.key !== undefined);
    case "contents":
    case "source":
      return Number(thing.container || thing.surface || thing.kind === "character");
    case "openable":
    case "switchable":
    case "container":
    case "surface":
      return Number(thing[kind]);
    default:
      return 1;
  }
}

/** What "all" means in a gap. */
export function everythingFor(context: Context, kind: SlotKind): Entity[] {
  const { scene } = context;
  const inHands = scene.thingsIn(PLAYER).filter(({ id }) => scene.isVisible(id) && !scene.isWorn(id));
  const suited = (things: Entity[]): Entity[] =>
    things.filter((thing) => !thing.scenery && fitOf(context, kind, thing) > 0);
  if (kind === "loose" || kind === "stored") return suited(laidOut(scene));
  const held = suited(inHands);
  return kind === "held" || kind === "edible" || (kind === "wearable" && held.length > 0)
    ? held
    : suited(scene.scope());
}

/** What lies in the room, or in or on its fixed furniture. */
function laidOut(scene: Scene): Entity[] {
  if (scene.isDark()) return [];
  const places = new Set([scene.room]);
  return scene.seenIn(scene.room).filter(({ id, fixed, kind, surface }) => {
    if (!places.has(scene.holderOf(id) ?? "")) return false;
    if (fixed && kind !== "character" && (surface || scene.isOpen(id))) places.add(id);
    return true;
  });
}
