import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import sharp from "sharp";
import subsetFont from "subset-font";
import { defineConfig, type Plugin } from "vite";

const inWeb = (path: string): string => fileURLToPath(new URL(`src/web/${path}`, import.meta.url));
const PAPER = "#f7f2e7";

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
  {
    name: "frame",
    test: /node_modules[\\/]react(-dom)?[\\/]|web[\\/]ui[\\/](?!.*(menu-list|thread|figure|data-table|tabs|confirm|picked-text)).*\.tsx?$/,
    priority: 4,
  },
  { name: "table", test: /screens[\\/]table[\\/]table\.tsx$/, priority: 3 },
  { name: "problems", test: /parts[\\/]sheet[\\/]problems\.tsx$/, priority: 2 },
  { name: "turn", test: /parts[\\/]turn[\\/]turn\.tsx$/, priority: 1 },
  { name: "map", test: /panes[\\/]map[\\/]map-pane\.tsx$/, priority: 0 },
];

/** A phone installs a site only with icons that are not SVG. */
function icons(): Plugin {
  return {
    name: "icons",
    async generateBundle() {
      for (const size of [192, 512]) {
        const margin = size / 8;
        const source = await sharp(inWeb("public/icon.svg"), { density: 1200 })
          .resize(size - 2 * margin)
          .flatten({ background: PAPER })
          .extend({ top: margin, bottom: margin, left: margin, right: margin, background: PAPER })
          .png({ palette: true })
          .toBuffer();
        this.emitFile({ type: "asset", fileName: `icon-${size}.png`, source });
      }
    },
  };
}

/** The `site` mode builds what a published game runs, from any path. Publishing writes its pages. */
export default defineConfig(({ mode }) => {
  const isSite = mode === "site";
  const input = {
    app: inWeb("site/app.tsx"),
    reader: inWeb("site/reader.ts"),
    "service-worker": inWeb("site/service-worker.ts"),
  };
  return {
    root: inWeb(""),
    base: isSite ? "./" : "/",
    plugins: [react(), trimFonts(), isSite && icons()],
    build: {
      outDir: isSite ? "../../dist/site" : "../../dist/web",
      emptyOutDir: true,
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      manifest: isSite && "built.json",
      license: { fileName: "licenses.txt" },
      rolldownOptions: {
        checks: { pluginTimings: false },
        ...(isSite ? { input } : { output: { codeSplitting: { groups } } }),
      },
    },
  };
});
