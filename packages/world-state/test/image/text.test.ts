import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { imageHeight, imageWidth, text, textFont } from "@labs/world-state/image";
import { imagesEqual, toPng, toRgba } from "@labs/world-state/node";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../test/support/scratch";

const black = (string) => text(string, 20, "black");
const hasInk = (image) => toRgba(image).data.some((byte) => byte > 0);

test("text has the same pixels on a machine with no fonts", () => {
  const words = "Ñandú, Łódź, Tiếng Việt, αβγ, Жук ♥";
  const here = fileURLToPath(new URL(".", import.meta.url));
  const { outputFiles } = buildSync({
    stdin: {
      contents: `import { text } from "../../src/image"; import { toPng } from "../../src/node";
        import { GlobalFonts } from "@napi-rs/canvas";
        
        console.log(GlobalFonts.families.length, toPng(text("${words}", 20, "black")).toString("base64"));`,
      resolveDir: here,
    },
    bundle: true,
    format: "esm",
    platform: "node",
    external: ["@napi-rs/canvas"],
    write: false,
  });
  const noFonts = join(scratchFolder(), "fonts.conf");
  writeFileSync(noFonts, "<fontconfig/>");
  const printed = execFileSync(process.execPath, ["--input-type=module"], {
    cwd: here,
    input: outputFiles[0].text,
    env: { ...process.env, FONTCONFIG_FILE: noFonts, DISABLE_SYSTEM_FONTS_LOAD: "1" },
    encoding: "utf8",
  });
  expect(printed.trim()).toBe(`0 ${Buffer.from(toPng(black(words))).toString("base64")}`);
});

test.each(["swiss", "roman", "modern"])("every accented Latin letter of the %s family is drawn", (family) => {
  for (const weight of ["normal", "bold"]) {
    for (let code = 0xc0; code < 0x180; code++) {
      const letter = String.fromCharCode(code);
      expect(hasInk(textFont(letter, 16, "black", null, family, "normal", weight, false)), letter).toBe(true);
    }
  }
});

test("an accent typed apart from its letter, and a Windows line end, read like the usual ones", () => {
  expect(black("e\u0301\r\nb")).toEqual(black("é\nb"));
});

test("other scripts and emoji have a size by rule, whatever fonts the machine has", () => {
  const samples = ["漢字", "שלום", "😀", "👩‍👩‍👧", "🇳🇴", "\u200b", "\u0007"];
  expect(samples.map((sample) => imageWidth(black(sample)))).toEqual([40, 48, 25, 25, 25, 0, 0]);
  expect(imageHeight(black("漢字"))).toBe(24);
  expect(hasInk(black("漢字"))).toBe(true);
});

test("a face that the machine lacks falls back on the family's shipped font", () => {
  expect(
    imagesEqual(
      textFont("Hi", 20, "black", 'No "Such" Face', "swiss", "normal", "normal", false),
      black("Hi"),
    ),
  ).toBe(true);
});
