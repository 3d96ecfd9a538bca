export { download, FileButton, readPickedFile, readPickedText } from "./page/files";
export { notify } from "./page/notices";
export { mountPage } from "./page/shell";
export { createSlot, type Slot } from "./page/storage";
export { Tabs } from "./page/tabs";
export { runJob } from "./page/worker";
