import { page } from "../../scripts/build-presets";

export default page();
