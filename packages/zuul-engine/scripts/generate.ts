// Run with `npx tsx packages/zuul-engine/scripts/generate.ts` after a change to a world file's keys or to a message.
import { writeFileSync } from "node:fs";
import { jsonSchema } from "./json-schema";
import { messagesPage } from "./messages-page";

const write = (path: string, text: string): void => writeFileSync(new URL(path, import.meta.url), text);

write("../world-schema.generated.json", `${JSON.stringify(jsonSchema(), null, 2)}\n`);
write("../../../docs/zuul-engine/messages.generated.md", messagesPage());
