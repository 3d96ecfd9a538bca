// Run with `npx tsx packages/zuul-engine/scripts/write-schema.ts` after a change to the world file's keys.
import { writeFileSync } from "node:fs";
import { jsonSchema } from "./json-schema";

writeFileSync(
  new URL("../world-schema.generated.json", import.meta.url),
  `${JSON.stringify(jsonSchema(), null, 2)}\n`,
);
