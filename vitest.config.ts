import { dirname, join, relative, resolve, sep } from "node:path";
import { defineConfig, type Plugin } from "vitest/config";

const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };
/** These replace modules or globals, so each needs a fresh copy of the code. The rest share one, which saves a minute. */
const mocking = [
  "test/server/{any-write-can-fail,same-in-memory,storage}.test.ts",
  "test/web/{connection,costly}.test.ts",
  "test/games/validate.test.ts",
];

/**
 * `npm test` builds first, and then tests the build: Node runs it much faster than Vitest runs the source.
 * `npx vitest` tests the source, and needs no build after an edit. `src/web` is only bundled, so it is always source.
 */
const useBuild: Plugin = {
  name: "use-build",
  enforce: "pre",
  resolveId(name, importer) {
    if (!importer || !name.startsWith(".") || !name.endsWith(".ts")) return;
    const [top, ...path] = relative(import.meta.dirname, resolve(dirname(importer), name)).split(sep);
    if (top === "src" && path[0] !== "web") return join(import.meta.dirname, "dist", ...path).replace(/ts$/, "js");
  },
};

export default defineConfig(({ mode }) => ({
  test: {
    // One more than two cores can run, since a test in a browser often waits.
    maxWorkers: 3,
    projects: [
      {
        plugins: mode === "built" ? [useBuild] : [],
        test: {
          name: "shared",
          include: ["test/**/*.test.ts"],
          exclude: mocking,
          isolate: false,
          server: { deps: { external: [/\/dist\//] } },
          ...timeouts,
        },
      },
      { test: { name: "isolated", include: mocking, ...timeouts } },
    ],
  },
}));
