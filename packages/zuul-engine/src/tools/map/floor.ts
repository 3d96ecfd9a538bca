import type { Island } from "./island";
import type { Point } from "./ties";

const MAX_TRIES = 400;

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
  private eastEdge = 0;

  /** Places an island whole, with its room `anchor` as near to a cell as it fits. */
  settle({ places, corridors }: Island, anchor: number, near: Point): Map<number, Point> {
    const cells = [...places.values(), ...corridors];
    const [anchorX, anchorY] = places.get(anchor) ?? [0, 0];
    const [dx, dy] = this.offsetFor(cells, [near[0] - anchorX, near[1] - anchorY]);
    const settled = new Map<number, Point>();
    const crowded: [number, Point][] = [];
    for (const [room, [x, y]] of places) {
      const cell: Point = [x + dx, y + dy];
      if (this.taken.has(`${cell}`)) crowded.push([room, cell]);
      else settled.set(room, this.take(cell));
    }
    for (const [x, y] of corridors) this.take([x + dx, y + dy]);
    for (const [room, cell] of crowded) settled.set(room, this.take(this.freeNear(cell)));
    return settled;
  }

  private offsetFor(cells: readonly Point[], [wishX, wishY]: Point): Point {
    const [firstX, firstY] = cells[0] as Point;
    if (cells.length === 1) {
      const [x, y] = this.freeNear([firstX + wishX, firstY + wishY]);
      return [x - firstX, y - firstY];
    }
    for (let n = 0; n < MAX_TRIES; n++) {
      const [dx, dy] = outward(n);
      if (cells.every(([x, y]) => !this.taken.has(`${[x + wishX + dx, y + wishY + dy]}`)))
        return [wishX + dx, wishY + dy];
    }
    return [this.eastEdge + 1 - cells.reduce((west, [x]) => Math.min(west, x), Infinity), wishY];
  }

  private freeNear(centre: Point): Point {
    for (let n = this.searched.get(`${centre}`) ?? 0; ; n++) {
      const [dx, dy] = outward(n);
      const cell: Point = [centre[0] + dx, centre[1] + dy];
      if (this.taken.has(`${cell}`)) continue;
      this.searched.set(`${centre}`, n);
      return cell;
    }
  }

  private take(cell: Point): Point {
    this.taken.add(`${cell}`);
    this.eastEdge = Math.max(this.eastEdge, cell[0]);
    return cell;
  }
}
