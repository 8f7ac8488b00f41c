import { defineConfig } from "vitest/config";

const timeouts = { testTimeout: 120_000, hookTimeout: 120_000 };
/** These replace modules or globals, so each needs a fresh copy of the code. The rest share one, which saves a minute. */
const mocking = [
  "test/server/{any-write-can-fail,same-in-memory,storage}.test.ts",
  "test/web/{connection,costly}.test.ts",
  "test/games/validate.test.ts",
];

export default defineConfig({
  test: {
    maxWorkers: 2,
    projects: [
      { test: { name: "shared", include: ["test/**/*.test.ts"], exclude: mocking, isolate: false, ...timeouts } },
      { test: { name: "isolated", include: mocking, ...timeouts } },
    ],
  },
});
