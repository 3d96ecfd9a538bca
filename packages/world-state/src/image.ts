/**
 * Racket's `2htdp/image` under camel-case names, with the same arguments in the same order. Sizes are in
 * pixels, angles in degrees, and y grows downwards. A bad argument throws a `WorldError` that names it.
 * @module
 */
export { colorListToBitmap } from "./image/bitmap";
export { isColor } from "./image/css-color";
export {
  addCurve,
  addLine,
  addPolygon,
  addSolidCurve,
  line,
  scenePlusCurve,
  scenePlusLine,
  scenePlusPolygon,
} from "./image/drawing";
export {
  centerPinhole,
  clearPinhole,
  imageBaseline,
  imageHeight,
  imageWidth,
  pinholeX,
  pinholeY,
  putPinhole,
} from "./image/measures";
export {
  overlay,
  overlayAlign,
  overlayAlignOffset,
  overlayOffset,
  overlayPinhole,
  overlayXY,
  underlay,
  underlayAlign,
  underlayAlignOffset,
  underlayOffset,
  underlayPinhole,
  underlayXY,
} from "./image/overlay";
export {
  polygon,
  pulledRegularPolygon,
  radialStar,
  regularPolygon,
  rhombus,
  star,
  starPolygon,
} from "./image/polygons";
export {
  isAngle,
  isImageColor,
  isMode,
  isPen,
  isPenCap,
  isPenJoin,
  isPenStyle,
  isPulledPoint,
  isRealValuedPosn,
  isSideCount,
  isStepCount,
  isXPlace,
  isYPlace,
} from "./image/predicates";
export { above, aboveAlign, beside, besideAlign } from "./image/rows";
export {
  colorFrame,
  emptyScene,
  frame,
  placeImage,
  placeImageAlign,
  placeImages,
  placeImagesAlign,
  putImage,
} from "./image/scenes";
export { circle, ellipse, emptyImage, rectangle, square, wedge } from "./image/shapes";
export { color, pen, pulledPoint } from "./image/structs";
export { type FontFamily, type FontStyle, type FontWeight, text, textFont } from "./image/text";
export { crop, cropAlign, flipHorizontal, flipVertical, rotate, scale, scaleXY } from "./image/transforms";
export { type Image, isImage, type Posn } from "./image/tree";
export {
  isoscelesTriangle,
  rightTriangle,
  triangle,
  triangleAAS,
  triangleASA,
  triangleASS,
  triangleSAA,
  triangleSAS,
  triangleSSA,
  triangleSSS,
} from "./image/triangles";
export type {
  Color,
  ImageColor,
  Mode,
  Pen,
  PenCap,
  PenJoin,
  PenStyle,
  PulledPoint,
  XPlace,
  YPlace,
} from "./image/values";
export { toSvg } from "./paint/svg";
