import { expect, test } from "vitest";
import { runExamples } from "../../src/examples/run.ts";
import { describeProblem } from "../../src/game/document/problem.ts";
import { oddsTables } from "../../src/lab/report/odds-table.ts";
import { TooCostly } from "../../src/odds/solve/effort.ts";
import { rollCheck } from "../../src/rules/checks/check.ts";
import { previewCheck } from "../../src/rules/checks/preview.ts";
import { actorFrom, gameFrom, sceneWith } from "../support/games.ts";
import { recipe } from "../support/recipes.ts";

const attemptOf = (game, inputs = []) => ({ check: game.checks[0], actor: actorFrom(game, {}), inputs });
const failures = (game) => runExamples(game).flatMap(({ problems }) => problems.map(describeProblem));
const faces = (sides) => Array.from({ length: sides }, (_, at) => at + 1);

const MIXED = `name: Mixed
tracks: { plot: 1, hitches: { goes: up } }
checks:
  test:
    inputs: { big: { type: number, default: 8 }, asset: number }
    pools: { dice: [d(big), 2d4, d(asset)] }
    roll:
      keep: 2
      total: sum(face for dice where place <= keep and face > 1)
      effect: max(sides for dice where place > keep and face > 1)
    success: total >= 9
    flags: { strong: effect = 8 }
    choices: { extra: { cost: { plot: 1 }, set: { keep: 3 } } }
    opposed: { success: total > opponent.total, opponent_steps: [{ change: hitches, by: count(dice where face = 1) }] }
examples:
  Ties leave the larger die:
    characters: { Ann: {}, Bob: { plot: 0 } }
    steps:
      - { check: test, dice: [4, 4, 4], choices: [keep], expect: { total: 8, rolled: { effect: 8 } } }
      - { check: test, with: { asset: 12 }, dice: [3, 1, 2, 4], expect: { total: 9, plot: 0 } }
      - { check: test, against: Bob, dice: [[1, 3, 3], [1, 1, 2]], expect: { their_total: 2, hitches: 0, Bob.hitches: 2 } }`;

test("a pool of mixed dice knows each die's size and place, in play and in the odds", () => {
  const game = gameFrom(MIXED);
  expect(failures(game)).toEqual([]);
  const rolls = faces(8).flatMap((big) => faces(4).flatMap((a) => faces(4).map((b) => [big, a, b])));
  const sum = (roll) => roll.reduce((total, face) => total + (face > 1 ? face : 0), 0);
  const isStrong = ([big, a, b]) => big > 1 && big <= Math.min(a, b) && big + a + b < 9;
  const { odds } = previewCheck(attemptOf(game));
  expect(odds.success).toBeCloseTo(rolls.filter((roll) => sum(roll) >= 9).length / 128, 12);
  expect(odds.flags[0].chance).toBeCloseTo(rolls.filter(isStrong).length / 128, 12);
});

test("matched sets have a width and a height, and a player picks one", () => {
  const game = gameFrom(`name: Sets
checks:
  test:
    inputs: { size: { type: number, default: 5 }, need: number }
    pools: { dice: (size)d10 }
    roll: matches(dice)
    success: any(sets(dice) where height >= need)
    steps: [{ choose: Which?, from: sets(dice) }, { say: "{set.width} of {set.height}" }]
examples:
  Two sets:
    steps:
      - { check: test, dice: [4, 7, 4, 7, 4], expect: { said: 3 of 4 } }
      - { check: test, dice: [4, 7, 4, 7, 4], choices: [2×7], expect: { said: 2 of 7 } }`);
  expect(failures(game)).toEqual([]);
  expect(previewCheck(attemptOf(game, [8, 1])).odds.success).toBeCloseTo(
    1 - (10 * 9 * 8 * 7 * 6 * 5 * 4 * 3) / 1e8,
    12,
  );
  expect(previewCheck(attemptOf(game, [3, 10])).odds.success).toBeCloseTo(3 * 0.01 * 0.9 + 0.001, 12);
  expect(() => previewCheck(attemptOf(game, [30, 1]))).toThrow(TooCostly);
  expect(rollCheck(sceneWith(Array(30).fill(2)), attemptOf(game, [30, 1])).success).toBe(true);
});

test("the best of a large pool of large dice is solved", () => {
  const game = gameFrom(
    "name: Best\nchecks: { test: { pools: { dice: 30d20 }, roll: highest(dice), success: total = 20 } }",
  );
  expect(previewCheck(attemptOf(game)).odds.success).toBeCloseTo(1 - 0.95 ** 30, 12);
});

test("another character's version of an entry is reached through the input that names it", () => {
  const game = gameFrom(`name: Help
groups: { skills: { fields: { rank: number }, entries: [Climb, Swim] } }
checks: { test: { inputs: { skill: skills, helper: ally }, roll: d6 + skill + helper.skill, success: total > 6 } }
examples:
  Helped:
    characters: { Ann: { skills: { Swim: 1 } }, Bob: { skills: { Climb: 9, Swim: 3 } } }
    steps: [{ check: Swim, with: { helper: Bob }, dice: [2], expect: { total: 6 } }]`);
  expect(failures(game)).toEqual([]);
});

test.each(["heat", "crew.heat"])("a table of odds goes over %s, which is on a shared sheet", (name) => {
  const [{ rows }] = oddsTables(recipe("crew"), { check: "sneak", roller: {}, axes: [{ name, values: ["0", "4"] }] });
  expect(rows).toEqual([
    ["0", expect.closeTo(26 / 36, 12)],
    ["4", expect.closeTo(6 / 36, 12)],
  ]);
});
