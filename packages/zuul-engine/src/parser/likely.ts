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
  const scope = scene.scope().filter((thing) => !thing.scenery && fitOf(context, kind, thing) > 0);
  const held = scope.filter(({ id }) => scene.holderOf(id) === PLAYER && !scene.isWorn(id));
  if (kind === "held" || kind === "edible" || (kind === "wearable" && held.length > 0)) return held;
  if (kind !== "loose" && kind !== "stored") return scope;
  const laidOut = new Set([scene.room]);
  for (const { id, fixed, kind: sort, surface } of scene.seenIn(scene.room)) {
    if (
      fixed &&
      sort !== "character" &&
      (surface || scene.isOpen(id)) &&
      laidOut.has(scene.holderOf(id) ?? "")
    )
      laidOut.add(id);
  }
  return scope.filter(({ id }) => laidOut.has(scene.holderOf(id) ?? ""));
}
