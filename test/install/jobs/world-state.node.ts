import { text } from "@labs/world-state/image";
import { toPng, toRgba } from "@labs/world-state/node";

const greeting = text("Hello", 24, "black");
console.log(String.fromCharCode(...toPng(greeting).subarray(1, 4)));
if (toRgba(greeting).data.some((byte) => byte > 0)) console.log("the text has ink");
