/**
 * Images as pixels and files in Node. The native package `@napi-rs/canvas` is loaded at first use.
 * @module
 */
export { loadBitmap, saveImage, saveSvgImage, toPng } from "./node/files";
export { freeze, imagesEqual, imageToColorList, toRgba } from "./node/pixels";
export type { FreezeArguments, Rgba } from "./paint/pixels";
