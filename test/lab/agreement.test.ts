import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { bundledGames } from "../../src/files/disk.ts";
import { bundled, gameFrom } from "../support/games.ts";
import { encounterOf, expectAgreement, played, withTactics } from "./support.ts";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const recipes = readdirSync(pathOf("../../docs/recipes")).filter((name) => name.endsWith(".yaml"));

function expectCompiled(game, encounter, fights, smartFights) {
  expect(expectAgreement(game, encounter, fights, 3).interpreted).toBe(0);
  const smart = withTactics(encounter, "smart", { fleeBelow: 0.2 });
  if (smartFights > 0) expect(expectAgreement(game, smart, smartFights, 4).interpreted).toBe(0);
}

test.each(bundledGames())("the compiled fights of %s are the interpreter's", (id) => {
  const game = bundled(id);
  for (const [index, encounter] of game.encounters.entries()) expectCompiled(game, encounter, 40, index === 0 ? 1 : 0);
});

test.each(bundledGames())("in %s they agree under each other setting of each option", (id) => {
  for (const { key, choices, value } of bundled(id).options) {
    const others = choices.map((choice) => choice.key).filter((choice) => choice !== value);
    for (const other of typeof value === "boolean" ? [!value] : others) {
      const game = bundled(id, { [key]: other });
      expectCompiled(game, game.encounters[0], 5, 0);
    }
  }
});

test.each(recipes)("the compiled fights of the recipe %s are the interpreter's", (name) => {
  const game = bundled(pathOf(`../fixtures/fights/${name}`));
  expectCompiled(game, game.encounters[0], 40, 2);
});

test("they agree among walls", () => {
  const game = bundled("death-and-dinosaurs");
  const [{ sides, ...rest }] = game.encounters;
  const placed = sides.map((side, column) => ({
    ...side,
    members: side.members.map((member, row) => ({ ...member, count: 1, at: { x: 4 + 12 * column, y: 4 + 2 * row } })),
  }));
  const walls = [{ kind: "wall", from: { x: 10.5, y: -0.5 }, to: { x: 10.5, y: 12.5 } }];
  const walled = { ...rest, sides: placed, layout: { grid: { width: 22, height: 18, square: 1 }, walls } };
  expectCompiled(game, walled, 4, 0);
  expect(played(game, walled, 4)).not.toEqual(played(game, { ...walled, layout: undefined }, 4));
});

const brawlers = (steps, more = "") =>
  gameFrom(`
name: Brawlers
tracks: { hp: { max: 12 } }
actions: { hit: { inputs: { target: enemy }, steps: [{ change: target.hp, by: -d4 }, ${steps}] } }
creatures: { Brawler: {} }
roles: { health: hp, attacks: [hit] }
${more}`);

test.each([
  ["divides by zero", "{ change: hp, by: 1 / (d20 - 1) }", "", /divides by zero/],
  [
    "looks up a row that is not there",
    "{ change: hp, by: short(d20) }",
    "tables: { short: { 1-19: 0 } }",
    /no row for 20/,
  ],
  ["rolls a negative number of dice", "{ change: hp, by: 0 * (d20 - 2)d6 }", "", /negative number of dice/],
  ["repeats too often", "{ repeat: if d20 = 1 then 1001 else 0, steps: [{ change: hp, by: 0 }] }", "", /limit is 1000/],
  [
    "has reactions that feed each other",
    "{ if: d20 = 1, then: [{ raise: echo }] }",
    "events: { echo: {} }\nreactions: [{ on: echo, steps: [{ raise: echo }] }]",
    /past the limit of 16/,
  ],
  [
    "has a modifier that reads what it changes",
    "{ if: d20 = 1, then: [{ start: Vain }] }, { change: hp, by: 0 * pride }",
    "values: { pride: 1 }\neffects: { Vain: { modifiers: { change: pride, add: glory } }, Proud: { modifiers: { change: glory, add: 1 } } }\nfields: { glory: { type: number, default: pride } }",
    /changed by a modifier that reads it/,
  ],
])("a fight that %s is unfinished, in the interpreter's words, and the others count", (_, steps, more, message) => {
  const game = brawlers(steps, more);
  const encounter = encounterOf(game, { sides: { A: ["Brawler"], B: ["Brawler"] } });
  const { interpreted } = expectAgreement(game, encounter, 20);
  const { limits, unfinished } = played(game, encounter, 20);
  expect(limits).toEqual([{ message: expect.stringMatching(message), fights: interpreted }]);
  expect(unfinished).toBeLessThan(20);
});

test("a game that is too large to compile is played all the same", () => {
  // Each effect starts the next, so each pass of the compiler meets one more.
  const links = Array.from(
    { length: 45 },
    (_, at) => `Link ${at}: { reactions: [{ on: turn, steps: [{ start: Link ${(at + 1) % 45} }] }] }`,
  );
  const game = brawlers("{ start: Link 0 }", `effects: { ${links.join(", ")} }`);
  expect(expectAgreement(game, encounterOf(game, { sides: { A: ["Brawler"], B: ["Brawler"] } }), 3).interpreted).toBe(
    3,
  );
});
