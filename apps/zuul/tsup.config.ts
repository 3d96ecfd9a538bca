import { readdirSync } from "node:fs";
import { terminalApp } from "../../scripts/build-presets";

const workers = readdirSync("src/cli").flatMap((name) => /^.+-worker(?=\.ts$)/.exec(name) ?? []);

export default terminalApp(["main", ...workers]);
