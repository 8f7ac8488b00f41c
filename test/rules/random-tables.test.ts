import { expect, test } from "vitest";
import { gameWarnings } from "../../src/examples/content.ts";
import { seededDice } from "../../src/formula/dice/dice.ts";
import { describeProblem } from "../../src/game/document/problem.ts";
import { buildGame } from "../../src/game/load/game.ts";
import { withoutSecrets } from "../../src/game/load/secrets.ts";
import { deal } from "../../src/rules/random/decks.ts";
import { drawFrom, drawnText } from "../../src/rules/random/tables.ts";
import { RunContext } from "../../src/rules/run-context.ts";
import { actorFrom, checked, gameFrom, sceneWith, tryGame } from "../support/games.ts";
import { recipe } from "../support/recipes.ts";

const gameOf = (text) => gameFrom(`name: Test\n${text}`);
const draw = (game, context, how = {}) =>
  drawnText(drawFrom(context, game.vocabulary.randomTables[0], actorFrom(game, {}), how));

test.each([
  ["[ash, elm, oak]", [2], "elm"],
  ["{ rows: [{ text: common, weight: 5 }, rare] }", [5], "common"],
  ["{ rows: [{ text: common, weight: 5 }, rare] }", [6], "rare"],
  ["{ roll: d66, rows: { 11-36: low, 41-66: high } }", [4, 1], "high"],
  ["{ roll: d100, rows: { 01-95: most, 96-00: '{d4 * 10} coins' } }", [100, 3], "30 coins"],
  ["{ roll: 2d6, rows: { 6 or less: few, 7+: many } }", [3, 4], "many"],
  ["{ roll: d2, columns: [day, night], rows: { 1: [crows, owls], 2: [deer, wolves] } }", [2], "wolves"],
])("%s with %j gives %s", (table, faces, text) => {
  expect(draw(gameOf(`tables: { it: ${table} }`), sceneWith(faces), { column: "Night" })).toBe(text);
});

test("a row that has come up stays out", () => {
  const [game, context] = [
    gameOf("tables: { rumors: { roll: d2, once: yes, rows: { 1: a, 2: b } } }"),
    sceneWith([2, 2, 1]),
  ];
  expect([1, 2, 3].map(() => draw(game, context))).toEqual([
    "b",
    "a",
    "Nothing is left on Rumors, until it is shuffled.",
  ]);
});

test("a table that is looked up can have two keys", () => {
  const table = "{ columns: [0-2, 3+], rows: { 1-4: [10, 20], 5+: [30, 40] } }";
  const game = gameOf(`tables: { hit: ${table} }\nvalues: { a: 'hit(4, 3)', b: 'hit(5, 2)' }`);
  const actor = actorFrom(game, {});
  expect(["a", "b"].map((name) => actor.get(actor.entityType.member(name)))).toEqual([20, 30]);
});

test("a house rule replaces a random table's rows, and keeps its dice", () => {
  expect(draw(recipe("wandering", "tables: { road: { rows: { 1-5: dust, 6: rain } } }"), sceneWith([6]))).toBe("rain");
});

test("a table that nearly always rolls on itself again stops at the limit", () => {
  const game = gameOf("tables: { more: { rows: [{ text: '{more} {more}', weight: 99 }, done] } }");
  expect(() => draw(game, new RunContext(seededDice(1), []))).toThrow(
    /More kept rolling on further tables, past the limit/,
  );
});

test("every card comes once before the deck is shuffled, and one that is held stays out", () => {
  const game = recipe("cards");
  const [context, actor] = [new RunContext(seededDice(3), []), actorFrom(game, {})];
  const [cards, tricks] = ["cards", "tricks"].map((name) => game.vocabulary.entityType(name));
  expect(new Set(deal(context, cards, actor, 54).map(({ name }) => name)).size).toBe(54);
  expect(deal(context, cards, actor, 1)).toHaveLength(1);
  const hand = deal(context, tricks, actor, 13, { holder: actor, field: actor.entityType.member("hand") });
  expect(["Feint", "Lunge", "Masterstroke"].map((card) => hand.filter(({ name }) => name === card).length)).toEqual([
    6, 4, 2,
  ]);
  expect(context.notes).toContainEqual(expect.objectContaining({ words: ["Tricks: none is left to draw."] }));
});

test("players get the tables that are open or that their rules roll on, and no row of any other", () => {
  const game = gameOf(`
tables:
  weather: { open: yes, rows: [sunny, "{wind}"] }
  wind: [breezy]
  mishap: [{ text: bitten, creature: Adder }]
  omen: [doomed]
  plot: [betrayed]
actions: { scout: { steps: [{ draw: mishap }, { draw: omen, secret: yes }] } }
creatures: { Adder: {} }`);
  const theirs = checked(buildGame(withoutSecrets(game.doc)));
  const words = ["sunny", "breezy", "bitten", "Adder", "doomed", "plot", "betrayed"];
  expect(words.filter((word) => JSON.stringify(theirs.doc).includes(word))).toEqual(["sunny", "breezy", "bitten"]);
});

test.each([
  ["tables: { a: ['{b}'], b: ['{a} again'] }", /^game.yaml:2:11: table 'a' would never end/],
  ["lists: { cards: { deck: yes } }", /^game.yaml:2:\d+: this deck has no cards/],
  ["actions: { go: { steps: [{ choose: Which?, options: [left, right], default: up }] } }", /^game.yaml:2:77: .*up/],
  [
    "checks: { it: { roll: d6, success: total > 3, choices: { again: { reroll: dice } } } }",
    /^game.yaml:2:75: no name under 'roll:'/,
  ],
  ["checks: { it: { roll: d6, success: total > 3, steps: [{ check: it }] } }", /cannot roll itself/],
])("%s is refused with its place", (text, message) => {
  expect(tryGame(`name: Test\n${text}`).problems.map(describeProblem)[0]).toMatch(message);
});

const outcomes = (roll, conditions, more = "") =>
  `fields: { stat: number, blessed: yes or no }\nchecks: { it: { ${roll}, success: yes, outcomes: { ${conditions}, rest: otherwise } } }\n${more}`;

test.each([
  ["tables: { a: { roll: 2d6, rows: { 3-11: x } } }", ["this can roll 2, 12, for which"]],
  ["tables: { a: { 1-5: 1 } }\ndice: { b: a(d6) }", ["this can roll 6, for which"]],
  ["tables: { a: { 11-16: 1, 21-66: 2 } }\ndice: { b: a(d66) }", []],
  ["tables: { a: [{ creature: Wolff }] }\ncreatures: { Wolf: {} }", ["did you mean Wolf"]],
  [outcomes("roll: 2d6 + stat", "weak: total >= 7, strong: total >= 10"), ["'strong' can never come up"]],
  [outcomes("roll: 2d6", "great: total > 12"), ["'great' can never come up"]],
  [outcomes("roll: d6", "low: total <= 3, high: total >= 4"), ["'rest' can never come up"]],
  [outcomes("pools: { hand: (stat)d6 }, roll: highest(hand)", "great: total = 7"), ["'great' can never come up"]],
  [
    outcomes("roll: 2d6 + stat", "great: total > 40 and blessed, fifth: total <= stat / 5, half: total <= stat / 2"),
    [],
  ],
  [outcomes("roll: 2d6", "great: total > 12", "effects: { Lucky: { modifiers: { change: it.total, add: 1 } } }"), []],
  [outcomes("roll: 2d6, choices: { push: { add: 1 } }", "great: total > 12"), []],
])("%s warns of %j", (text, expected) => {
  expect(gameWarnings(gameOf(text)).map(({ message }) => message)).toEqual(
    expected.map((words) => expect.stringContaining(words)),
  );
});
