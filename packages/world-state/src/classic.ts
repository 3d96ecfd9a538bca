// The classic script: the root, image and browser entries as the one global `WorldState`.
export * from "./browser";
export * from "./image";
export * from "./index";
