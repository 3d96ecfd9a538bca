import type { Island } from "./island";
import { moved, type Point } from "./ties";

/** The nth cell of a walk outward from the origin, ring by ring, the nearest of each ring first. */
function outward(n: number): Point {
  if (n === 0) return [0, 0];
  const ring = Math.ceil((Math.sqrt(n + 1) - 1) / 2);
  const at = n - (2 * ring - 1) ** 2;
  const aside = Math.ceil((at >> 2) / 2) * ((at >> 2) % 2 ? 1 : -1);
  const sides: Point[] = [
    [ring, aside],
    [-ring, -aside],
    [-aside, ring],
    [aside, -ring],
  ];
  return sides[at % 4] as Point;
}

/** One level of the map, which gives every room a cell of its own. */
export class Floor {
  private readonly taken = new Set<string>();
  /** How far the search around each cell has got, so that a crowd does not start it over each time. */
  private readonly searched = new Map<string, number>();

  /** Places an island whole, with its room `anchor` as near to a cell as it fits. */
  settle({ places, corridors }: Island, anchor: number, near: Point): Map<number, Point> {
    const origin = places.get(anchor) ?? [0, 0];
    const relative = (cell: Point): Point => moved(cell, origin, -1);
    const spot = this.spotFor([...places.values(), ...corridors].map(relative), near);
    const settled = new Map<number, Point>();
    const crowded: [number, Point][] = [];
    for (const [room, place] of places) {
      const cell = moved(spot, relative(place));
      if (this.taken.has(`${cell}`)) crowded.push([room, cell]);
      else settled.set(room, this.take(cell));
    }
    for (const cell of corridors) this.take(moved(spot, relative(cell)));
    for (const [room, cell] of crowded) settled.set(room, this.take(this.spotFor([[0, 0]], cell)));
    return settled;
  }

  /** A cell near `centre` from which all these steps lead to free cells. */
  private spotFor(shape: readonly Point[], centre: Point): Point {
    const search = `${centre} ${shape.length > 1}`;
    let clash: Point | undefined;
    for (let n = this.searched.get(search) ?? 0; ; n++) {
      const spot = moved(centre, outward(n));
      const isTaken = (step: Point): boolean => this.taken.has(`${moved(spot, step)}`);
      // The part that did not fit at the last spot seldom fits at the next.
      clash = clash && isTaken(clash) ? clash : shape.find(isTaken);
      if (clash) continue;
      this.searched.set(search, n);
      return spot;
    }
  }

  private take(cell: Point): Point {
    this.taken.add(`${cell}`);
    return cell;
  }
}
