import type { Posn } from "./tree";

/** A colour by its parts, each a whole number from 0 to 255. */
export interface Color {
  /** How much red. */
  readonly red: number;
  /** How much green. */
  readonly green: number;
  /** How much blue. */
  readonly blue: number;
  /** How opaque: 0 is invisible. */
  readonly alpha: number;
}

/** One of Racket's colour names in any letter case, CSS hex such as `"#f80"`, or a {@link Color}. */
export type ImageColor = string | Color;

/** How a shape is drawn: filled, outlined, or filled with an opacity from 0 to 255. */
export type Mode = "solid" | "outline" | number;

/** The dashes of a line. */
export type PenStyle = "solid" | "dot" | "long-dash" | "short-dash" | "dot-dash";

/** The ends of a line. */
export type PenCap = "round" | "projecting" | "butt";

/** The corners of a line. */
export type PenJoin = "round" | "bevel" | "miter";

/** How to draw a line or an outline. It goes where a colour does. */
export interface Pen {
  /** Its colour. */
  readonly color: ImageColor;
  /** Whole pixels from 0 to 255, centred on the path. 0 is one pixel at any scale. */
  readonly width: number;
  /** Its dashes. */
  readonly style: PenStyle;
  /** Its ends. */
  readonly cap: PenCap;
  /** Its corners. */
  readonly join: PenJoin;
}

/** A corner of a polygon that bends the edges which meet there. */
export interface PulledPoint extends Posn {
  /** How long the arriving edge keeps its direction, as a share of its length. */
  readonly lpull: number;
  /** How far the arriving edge is turned, in degrees. */
  readonly langle: number;
  /** How long the leaving edge keeps its direction, as a share of its length. */
  readonly rpull: number;
  /** How far the leaving edge is turned, in degrees. */
  readonly rangle: number;
}

/** A place across an image. `"center"` is `"middle"`. */
export type XPlace = "left" | "right" | "middle" | "center" | "pinhole";

/** A place down an image. `"center"` is `"middle"`. */
export type YPlace = "top" | "bottom" | "middle" | "center" | "baseline" | "pinhole";

export const PEN_STYLES: readonly PenStyle[] = ["solid", "dot", "long-dash", "short-dash", "dot-dash"];
export const PEN_CAPS: readonly PenCap[] = ["round", "projecting", "butt"];
export const PEN_JOINS: readonly PenJoin[] = ["round", "bevel", "miter"];
export const X_PLACES: readonly XPlace[] = ["left", "right", "middle", "center", "pinhole"];
export const Y_PLACES: readonly YPlace[] = ["top", "bottom", "middle", "center", "baseline", "pinhole"];
