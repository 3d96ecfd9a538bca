import { page } from "../../scripts/build-presets.ts";

export default page();
