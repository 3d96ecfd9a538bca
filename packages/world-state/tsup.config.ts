import { library } from "../../scripts/build-presets";

export default library(["index", "image", "browser", "node"]);
