import { build, install } from "./checkout.mjs";

install();
build();
