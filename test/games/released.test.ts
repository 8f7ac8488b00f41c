import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { contentProblems } from "../../src/examples/content.ts";
import { runExamples } from "../../src/examples/run.ts";
import { describeProblem } from "../../src/game/document/problem.ts";
import { bundled } from "../support/games.ts";

/** The bundled games exactly as version 0.1.0 shipped them. Users have copied these, so they are never edited. */
const folder = fileURLToPath(new URL("../fixtures/released/", import.meta.url));

test.each(readdirSync(folder))("%s, as it was released, loads and passes its examples", (name) => {
  const game = bundled(folder + name);
  const results = runExamples(game);
  expect(results.length).toBeGreaterThan(1);
  expect([...results.flatMap(({ problems }) => problems), ...contentProblems(game)].map(describeProblem)).toEqual([]);
});
