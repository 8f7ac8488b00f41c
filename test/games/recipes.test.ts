import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { gameSchema } from "../../src/authoring/schema.ts";
import { randomCharacter } from "../../src/character/random/random-character.ts";
import { review } from "../../src/character/review.ts";
import { contentProblems, gameWarnings } from "../../src/examples/content.ts";
import { runExamples } from "../../src/examples/run.ts";
import { seededDice } from "../../src/formula/dice/dice.ts";
import { buildGame } from "../../src/game/load/game.ts";
import { withoutSecrets } from "../../src/game/load/secrets.ts";
import { readGiven } from "../../src/rules/checks/input-data.ts";
import { previewCheck } from "../../src/rules/checks/preview.ts";
import { loadActor } from "../../src/rules/state/load.ts";
import { peace } from "../../src/rules/surroundings.ts";
import { encounterOf, played } from "../lab/support.ts";
import { actorFrom, bundled, checked, fixtureActor } from "../support/games.ts";
import { RECIPES, recipe, recipeText } from "../support/recipes.ts";

function oddsOf(actor, inputs) {
  const { check } = actor.game.roles;
  return previewCheck({ check, actor, inputs: readGiven(check.inputs, inputs, actor, peace([actor])) }).odds;
}

const fits = new Ajv({ strict: false }).compile(gameSchema());
const index = readFileSync(new URL("../../docs/recipes.md", import.meta.url), "utf8");

describe.each(RECIPES)("%s", (name) => {
  test("passes its examples, has no warnings, fits the schema, loads for players and is in the docs", () => {
    const game = recipe(name);
    const results = runExamples(game);
    expect(results.length).toBeGreaterThan(0);
    expect([...results.flatMap(({ problems }) => problems), ...gameWarnings(game), ...contentProblems(game)]).toEqual(
      [],
    );
    expect(fits(parse(recipeText(name))) || fits.errors).toBe(true);
    checked(buildGame(withoutSecrets(game.doc)));
    expect(review(loadActor(game, "", randomCharacter(game, seededDice(1)))).problems).toEqual([]);
    expect(index).toContain(`(recipes/${name}.yaml)`);
  });
});

const [wildFails, fumbles] = [(3 / 8) * (3 / 6), 1 / 48];

test.each([
  ["best-die", {}, { pool: 2 }, [1 / 36, 10 / 36, 16 / 36, 9 / 36]],
  ["best-die", {}, { pool: 0 }, [0, 1 / 36, 8 / 36, 27 / 36]],
  ["best-die", {}, { pool: 12 }, 1 - 0.5 ** 12],
  ["push", {}, { base: 3, skill: 2, gear: 1 }, 1 - (26 / 36) ** 4 * (25 / 36) ** 2],
  ["push", {}, { base: 6, skill: 6, gear: 6 }, 1 - (26 / 36) ** 12 * (25 / 36) ** 6],
  ["push", {}, { base: 0, skill: 0, gear: 0 }, 0],
  ["wild-die", { tokens: 0 }, { sides: 8, goal: 4 }, 1 - wildFails],
  ["wild-die", { tokens: 1 }, { sides: 8, goal: 4 }, (1 - wildFails) * (1 + wildFails - fumbles)],
  ["wild-die", { tokens: 0 }, { sides: 4, goal: 8 }, 1 - (1 - 1 / 16) * (1 - 5 / 36)],
  ["spend-luck", { luck: 30 }, { rating: 45 }, 0.55],
  ["spend-luck", { luck: 4 }, { rating: 45 }, 0.49],
  ["spend-luck", { luck: 99 }, { rating: 95 }, 0.99],
  ["momentum", { momentum: 8 }, { stat: 2 }, [0.49, 0.42, 0.09]],
  ["momentum", { momentum: 0 }, { stat: 2 }, [139 / 600, 262 / 600, 199 / 600]],
  ["invoke", { fate: 1 }, { skill: 1, goal: 4 }, 31 / 81],
  ["invoke", { fate: 0 }, { skill: 1, goal: 4 }, 5 / 81],
])("the odds of %s for %j with %j", (name, sheet, inputs, expected) => {
  const { success, outcomes } = oddsOf(actorFrom(recipe(name), sheet), inputs);
  const got = Array.isArray(expected) ? outcomes.map(({ chance }) => chance) : [success];
  expect(got).toEqual([expected].flat().map((chance) => expect.closeTo(chance, 10)));
});

test.each([
  ["before", 0.1],
  ["after", 0.5],
])("Rook's Luck, spent %s the roll", (luck_timing, chance) => {
  const rook = fixtureActor(bundled("alea-iacta-est", { luck_timing }), "rook");
  expect(oddsOf(rook, { skill: "Handgun", attribute: "Coordination", target: 25 }).success).toBeCloseTo(chance, 10);
});

test("a house rule changes one line of a choice, a pool or an outcome, and keeps the rest", () => {
  const luckier = recipe("spend-luck", "checks: { test: { choices: { spend luck: { default: amount <= 20 } } } }");
  expect(oddsOf(actorFrom(luckier, { luck: 30 }), { rating: 45 }).success).toBeCloseTo(0.65, 10);
  const plain = recipe("push", "checks: { test: { choices: { push: removed }, pools: { base_dice: (base)d8 } } }");
  expect(oddsOf(actorFrom(plain, {}), { base: 2 }).success).toBeCloseTo(15 / 64, 10);
  const example =
    "examples: { Hit: { steps: [{ check: Bold, dice: [3, 3], expect: { said: You do it, Forward in effects: yes } }] } }";
  const easier = recipe("moves", `checks: { move: { outcomes: { hit: total >= 6 } } }\n${example}`);
  expect(runExamples(easier)).toMatchObject([{ problems: [] }]);
});

test.each(["invoke", "moves", "reactions", "cards", "wandering"])("the lab plays a fight of %s to its end", (name) => {
  const game = recipe(name, "characters: { Ann: {}, Bob: {} }");
  for (const tactics of ["simple", "smart"]) {
    const results = played(
      game,
      encounterOf(game, { tactics, distance: 1, sides: { Red: ["Ann"], Blue: ["Bob"] } }),
      20,
    );
    expect(results.unfinished).toBe(0);
    expect(results.combatants.some(({ down }) => down > 0)).toBe(true);
  }
});
