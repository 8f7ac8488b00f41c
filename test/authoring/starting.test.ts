import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { gameSchema } from "../../src/authoring/schema.ts";
import { houseRuleFiles, starterFiles } from "../../src/authoring/starter.ts";
import { contentProblems } from "../../src/examples/content.ts";
import { runExamples } from "../../src/examples/run.ts";
import { gamesFolder } from "../../src/files/package.ts";
import { gameFrom } from "../support/games.ts";

const fits = new Ajv({ strict: false }).compile(gameSchema());

test("a new game loads, passes its example, and takes any name", () => {
  const game = gameFrom(starterFiles('Cats: "the" #1 game'));
  expect(game.name).toBe('Cats: "the" #1 game');
  expect([runExamples(game).map(({ problems }) => problems), contentProblems(game)]).toEqual([[[]], []]);
});

test("a new house rule is the game that it extends, under a new name", () => {
  const game = gameFrom(houseRuleFiles("alea-iacta-est", "Our Alea"));
  expect([game.id, game.unit]).toEqual(["our-alea", "meter"]);
});

test("the schema accepts every file of the bundled games", () => {
  const files = readdirSync(gamesFolder, { recursive: true }).filter(
    (file) => file.endsWith(".yaml") && !file.includes("adventures"),
  );
  expect(files.length).toBeGreaterThan(20);
  for (const file of files) {
    fits(parse(readFileSync(join(gamesFolder, file), "utf8"), { merge: true }));
    expect([file, fits.errors]).toEqual([file, null]);
  }
});

test.each([
  "valeus: {}",
  "tracks: { a: { maximum: 3 } }",
  "actions: { a: { steps: [{ chnge: x }] } }",
  "values: { a: { origin: mine } }",
])("the schema rejects %s", (text) => expect(fits(parse(text))).toBe(false));

test("the schema says what every key means", () => {
  const properties = Object.values(gameSchema().definitions).flatMap(({ properties }) => Object.entries(properties));
  expect(properties.filter(([, { description }]) => !description).map(([key]) => key)).toEqual([]);
});
