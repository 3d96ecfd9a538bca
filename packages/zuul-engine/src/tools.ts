export { drawMap, type MapOptions } from "./tools/map/draw";
export { layOutMap, type MapExit, type MapLayout, type MapRoom } from "./tools/map/layout";
export { type Difference, type Replay, replayTranscript } from "./tools/transcript";
