import { fromBase64 } from "../image/base64";
import { type Font, UNITS_PER_EM } from "../image/fonts";
import type { Path } from "./painter";

/** A point of a TrueType outline, with y upwards. One that is not on the curve is a control point. */
interface Point {
  x: number;
  y: number;
  readonly flags: number;
}

const ON_CURVE = 1;
const REPEATS = 8;
const WORD_OFFSETS = 1;
const ONE_SCALE = 8;
const MORE_PARTS = 32;
const TWO_SCALES = 64;

const opened = new Map<Font, { file: DataView; glyphs: Point[][][] }>();

/** The contours of a glyph, read from the font's `glyf` table on first use. */
function contoursOf(font: Font, glyph: number): Point[][] {
  const entry = opened.get(font) ?? { file: new DataView(fromBase64(font.file).buffer), glyphs: [] };
  opened.set(font, entry);
  entry.glyphs[glyph] ??= readGlyph(font, entry.file, glyph);
  return entry.glyphs[glyph];
}

function readGlyph(font: Font, file: DataView, glyph: number): Point[][] {
  const startOf = (index: number): number => font.glyf + 2 * file.getUint16(font.loca + 2 * index);
  let at = startOf(glyph);
  if (at === startOf(glyph + 1)) return [];
  const byte = (): number => file.getUint8(at++);
  const word = (): number => ((byte() << 24) >> 16) | byte();
  const contourCount = word();
  at += 8;

  if (contourCount < 0) {
    const contours: Point[][] = [];
    for (let flags = MORE_PARTS; flags & MORE_PARTS; ) {
      flags = word();
      const part = contoursOf(font, word());
      const offset = flags & WORD_OFFSETS ? word : () => file.getInt8(at++);
      const [x, y] = [offset(), offset()];
      const scaleX = flags & (ONE_SCALE | TWO_SCALES) ? word() / 0x4000 : 1;
      const scaleY = flags & TWO_SCALES ? word() / 0x4000 : scaleX;
      const placed = (point: Point): Point => ({
        ...point,
        x: x + scaleX * point.x,
        y: y + scaleY * point.y,
      });
      contours.push(...part.map((points) => points.map(placed)));
    }
    return contours;
  }

  const ends = Array.from({ length: contourCount }, () => word() + 1);
  // The fonts are cut without hinting, so the instructions that would follow this length are empty.
  word();
  const points: Point[] = [];
  while (points.length < (ends.at(-1) as number)) {
    const flags = byte();
    for (let copies = flags & REPEATS ? byte() : 0; copies >= 0; copies--) points.push({ x: 0, y: 0, flags });
  }
  for (const [axis, isByte, isPlusOrSame] of [
    ["x", 2, 16],
    ["y", 4, 32],
  ] as const) {
    let value = 0;
    for (const point of points) {
      if (point.flags & isByte) value += point.flags & isPlusOrSame ? byte() : -byte();
      else if (!(point.flags & isPlusOrSame)) value += word();
      point[axis] = value;
    }
  }
  return ends.map((end, index) => points.slice(ends[index - 1], end));
}

/** Traces a letter that stands on the line y = 0 from `left`. Outlines need no font loading, so no waiting. */
export function traceLetter(path: Path, font: Font, letter: string, left: number, size: number): void {
  const unit = size / UNITS_PER_EM;
  /** Where the curve passes between two points: at the one that is on it, or else midway. */
  const passing = (before: Point, after: Point): [number, number] => {
    const share = after.flags & ON_CURVE ? 1 : before.flags & ON_CURVE ? 0 : 0.5;
    return [
      left + unit * (before.x + share * (after.x - before.x)),
      -unit * (before.y + share * (after.y - before.y)),
    ];
  };
  for (const points of contoursOf(font, font.letters.indexOf(letter))) {
    path.moveTo(...passing(points.at(-1) as Point, points[0] as Point));
    for (const [at, point] of points.entries()) {
      const next = points[(at + 1) % points.length] as Point;
      if (point.flags & ON_CURVE) path.lineTo(...passing(point, point));
      else path.quadraticCurveTo(...passing(point, point), ...passing(point, next));
    }
    path.closePath();
  }
}
