import fc from "fast-check";
import type { Expression } from "./expression";

type Arbitrary = fc.Arbitrary<Expression>;

/** Each function with a letter for each argument; `kinds` below says what the letters stand for. */
const SHAPES = `circle s*, ellipse ss*, wedge rw*, rectangle ss*, square s*, rhombus sa*, regular-polygon sn*,
  pulled-regular-polygon snpa*, star s*, star-polygon s7k*, radial-star nss*, polygon v*, line xxq, empty-scene ss,
  empty-scene ssc, empty-image , triangle s*, right-triangle ss*, isosceles-triangle sa*, triangle/sss ttt*,
  triangle/ass arr*, triangle/sas rar*, triangle/ssa rra*, triangle/aas bbr*, triangle/asa brb*, triangle/saa rbb*`;
const COMBINATORS = `overlay ii, overlay iii, underlay ii, underlay iii, overlay/align XYii, underlay/align XYiii,
  overlay/offset ixxi, underlay/offset ixxi, overlay/align/offset XYixxi, underlay/align/offset XYixxi,
  overlay/xy ixxi, underlay/xy ixxi, overlay/pinhole ii, underlay/pinhole iii, beside ii, beside iii,
  beside/align Yii, above ii, above/align Xiii, place-image ixxi, place-image/align ixxXYi, place-images IPi,
  place-images/align IPXYi, put-image ixxi, add-line ixxxxq, scene+line ixxxxq, add-curve ixxapxxapq,
  add-solid-curve ixxapxxapc, scene+curve ixxapxxapq, add-polygon iv*, scene+polygon iv*, rotate ai, rotate ai,
  rotate ai, scale fi, scale/xy ffi, flip-horizontal i, flip-vertical i, crop xxssi, crop/align XYssi, frame i,
  color-frame ci, center-pinhole i, clear-pinhole i, put-pinhole xxi`;

const whole = (min: number, max: number): fc.Arbitrary<number> => fc.noBias(fc.integer({ min, max }));
const real = (min: number, max: number): fc.Arbitrary<number> =>
  fc.oneof(
    whole(min, max),
    whole(min, max),
    whole(10 * min, 10 * max).map((tenths) => tenths / 10),
  );
const listOf = (item: Arbitrary, minLength: number, maxLength: number): Arbitrary =>
  fc.array(item, { minLength, maxLength }).map((list) => ({ list }));

const byte = whole(0, 255);
const color: Arbitrary = fc.oneof(
  fc.constantFrom("red", "navy", "Dark Orange", "black", "seagreen", "purple", "gold", "transparent"),
  fc.tuple(byte, byte, byte, byte).map((color) => ({ color })),
);
const pen: Arbitrary = fc
  .tuple(
    color,
    whole(0, 9),
    fc.oneof(fc.constant("solid"), fc.constantFrom("solid", "dot", "long-dash", "short-dash", "dot-dash")),
    fc.constantFrom("round", "projecting", "butt"),
    fc.constantFrom("round", "bevel", "miter"),
  )
  .map((pen) => ({ pen }));
const ink: fc.Arbitrary<Expression[]> = fc.oneof(
  fc.tuple(fc.oneof(fc.constant("solid"), fc.constant("solid"), byte), color),
  fc.tuple(fc.constant("outline"), fc.oneof(color, pen)),
);
const coordinate = real(-20, 70);
const angle = fc.oneof(real(-400, 400), real(1, 179), fc.constantFrom(0, 30, 45, 90, 180, 270, -90));
const pull = fc.constantFrom(0, 0.25, 0.5, 0.75, 1, 1.5, -0.5);
const posn: Arbitrary = fc.tuple(coordinate, coordinate).map(([x, y]) => ({ x, y }));
const pulledPoint = fc.tuple(
  fc.constant("make-pulled-point"),
  pull,
  angle,
  coordinate,
  coordinate,
  pull,
  angle,
);

const kinds: Record<string, Arbitrary> = {
  s: real(0, 60),
  r: real(1, 60),
  t: real(30, 59),
  x: coordinate,
  a: angle,
  b: real(15, 80),
  w: real(1, 359),
  n: whole(3, 9),
  7: fc.constantFrom(7, 11),
  k: whole(1, 6),
  p: pull,
  f: fc.constantFrom(0.3, 0.5, 0.75, 1, 1.5, 2, 2.3),
  c: color,
  q: fc.oneof(color, pen),
  v: listOf(fc.oneof(posn, posn, pulledPoint), 3, 6),
  P: listOf(posn, 2, 2),
  X: fc.constantFrom("left", "right", "middle", "center", "left", "right", "pinhole"),
  Y: fc.constantFrom("top", "bottom", "middle", "center", "baseline", "baseline", "pinhole"),
};

function callsOf(table: string, images: Record<string, Arbitrary>): Arbitrary {
  const calls = table.split(/,\s+/).map((entry) => {
    const [name = "", letters = ""] = entry.split(" ");
    const parts = [...letters].map(
      (letter) => (kinds[letter] ?? images[letter])?.map((part) => [part]) ?? ink,
    );
    return fc.tuple(...parts).map((values) => [name, ...values.flat()]);
  });
  return fc.noBias(fc.oneof(...calls));
}

/** Image expressions whose calls nest up to this deep. A few of them are errors in Racket. */
export function randomExpression(depth: number): Arbitrary {
  if (depth === 0) return callsOf(SHAPES, {});
  const image = fc.oneof(randomExpression(0), randomExpression(depth - 1));
  return callsOf(COMBINATORS, { i: image, I: listOf(image, 2, 2) });
}
