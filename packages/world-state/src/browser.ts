/**
 * What needs a web page: running a world on a canvas, painting, and pixels.
 * @module
 */
export { bigBang } from "./browser/big-bang";
export { paint } from "./browser/paint";
export { freeze, imagesEqual, imageToColorList, loadBitmap, toRgba } from "./browser/pixels";
export type { Run, RunOptions } from "./browser/run";
export type { FreezeArguments, Rgba } from "./paint/pixels";
