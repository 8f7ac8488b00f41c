import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import subsetFont from "subset-font";
import { defineConfig, type Plugin } from "vite";

const between = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

const CHARACTERS = `${between(0x20, 0x7e)}${between(0xc0, 0xff)}\u00a0¡£°·¿Œœ–—‘’“”…›€−`;

/** Fonts are a third of what a player first loads. The app never uses most of their alternates and features. */
function trimFonts(): Plugin {
  return {
    name: "trim-fonts",
    async generateBundle(_, bundle) {
      const options = { targetFormat: "woff2", keepFeatures: ["kern", "lnum", "tnum"], noHinting: true };
      for (const file of Object.values(bundle)) {
        if (file.type !== "asset" || !file.fileName.endsWith(".woff2")) continue;
        file.source = await subsetFont(Buffer.from(file.source), CHARACTERS, options);
      }
      const license = createRequire(import.meta.url).resolve("@fontsource/alegreya/LICENSE");
      this.emitFile({ type: "asset", fileName: "font-license.txt", source: readFileSync(license) });
    },
  };
}

/** What a player loads first comes in a few files, each with all that it imports, since every request costs a kilobyte. */
const groups = [
  { name: "frame", test: /node_modules[\\/]react(-dom)?[\\/]|web[\\/]ui[\\/](?!.*menu-list).*\.tsx?$/, priority: 3 },
  { name: "table", test: /screens[\\/]table[\\/]table\.tsx$/, priority: 2 },
  { name: "turn", test: /parts[\\/]turn[\\/]turn\.tsx$/, priority: 1 },
  { name: "map", test: /panes[\\/]map[\\/]map-pane\.tsx$/, priority: 0 },
];

export default defineConfig({
  root: fileURLToPath(new URL("src/web", import.meta.url)),
  plugins: [react(), trimFonts()],
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    license: { fileName: "licenses.txt" },
    rolldownOptions: { checks: { pluginTimings: false }, output: { codeSplitting: { groups } } },
  },
});
