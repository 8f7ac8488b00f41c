import { expect, test } from "vitest";
import { dataOf } from "../../src/game/document/doc.ts";
import { rollCheck } from "../../src/rules/checks/check.ts";
import { actorFrom, gameFrom, sceneWith, sheetValue, tryGame } from "../support/games.ts";

const house = (text) => gameFrom(`name: House\nextends: death-and-dinosaurs\n${text}`);

test("a game that extends another replaces the rule that it restates, and keeps the rest", () => {
  const actor = actorFrom(house("values:\n  defense: 12 + Alacrity.modifier"), { attributes: { Alacrity: 18 } });
  expect([sheetValue(actor, "defense"), sheetValue(actor, "move")]).toEqual([16, 18]);
});

test("a bare value for an option changes its default", () => {
  const { options } = house("options:\n  criticals: automatic");
  expect(options.find(({ key }) => key === "criticals")).toMatchObject({ value: "automatic", origin: "ruling" });
});

test("a restated table of words is changed row by row", () => {
  const { vocabulary } = house("tables:\n  threshold: { hobby: 13 }");
  const table = vocabulary.tables.get("threshold");
  expect([table.rows.map(({ result }) => result), table.about.origin]).toEqual([[10, 13, 21], "added"]);
});

test("a table that is only given new words keeps its rows", () => {
  const table = house("tables:\n  modifier: { text: Ours. }").vocabulary.tables.get("modifier");
  expect([table.about.text, table.find(5)]).toEqual(["Ours.", -2]);
});

test("a new name in a roll comes before the restated name that reads it", () => {
  const game = house("checks: { skill: { roll: { lucky: d4, total: die + lucky } } }");
  const actor = actorFrom(game, {});
  const note = rollCheck(sceneWith([17, 3]), { check: game.roles.check, actor, inputs: [] });
  expect(note.working.value).toBe(20);
});

test("a restated table of ranges is replaced whole", () => {
  const game = house("tables:\n  modifier: { 10 or less: 0, 11+: 5 }");
  expect(sheetValue(actorFrom(game, { attributes: { Prowess: 11 } }), "defense")).toBe(15);
});

test("what is marked removed is gone", () => {
  const actor = actorFrom(house("actions:\n  guard: removed"), {});
  expect([actor.offer("guard"), actor.offer("attack")?.id]).toEqual([undefined, "attack"]);
});

test.each([
  ["options: { tie_hit: yes }", "no option 'tie_hit'; did you mean ties_hit?"],
  ["actions: { gaurd: removed }", "no rule 'gaurd'; did you mean guard?"],
  ["values: { defence: 12 }", "no 'defence'; did you mean defense?"],
  ["values: { max_hit_points: 12 }", "no 'max_hit_points'; did you mean max_hp?"],
  ["tables: { treshold: { origin: added, rows: { hobby: 13 } } }", "no 'treshold'; did you mean threshold?"],
  ["options: { tie_hit: { default: yes } }", "no 'tie_hit'; did you mean ties_hit?"],
  ["actions: { gaurd: { text: A better gaurd., steps: [say: Ha] } }", "no 'gaurd'; did you mean guard?"],
  ["rules: { Rank: { for: skills, require: rank <= level + 3 } }", "no 'Rank'; did you mean Ranks?"],
  ["checks: { skill: { roll: { dice: 2d10 } } }", "no 'dice'; did you mean die?"],
  ["checks: { skill: { flags: { critcal: die >= 19 } } }", "no 'critcal'; did you mean critical?"],
])("a change that misses its rule is an error: %s", (text, message) => {
  expect(tryGame(`extends: death-and-dinosaurs\n${text}`).problems[0].message).toContain(message);
});

test.each([
  "values: { max_mp: Willpower }\ntracks: { mp: max_mp }",
  "values: { loads: { label: Wagon loads, formula: load / 500 } }",
  "tracks: { xp: { goes: up } }",
  "tracks: { honey: 3 }\nactions: { eat: { cost: { honey: 1 } } }",
])("a new rule may have a name like an old one if it is used, labeled or short: %s", (text) => {
  expect(house(text).warnings).toEqual([]);
});

test.each([
  ["lists: { items: { entries: { Machette: { damage: 1d8 } } } }", "no 'Machette'; did you mean Machete?"],
  ["creatures: { Velocirapter: { max_hp: 12 } }", "no 'Velocirapter'; did you mean Velociraptor?"],
  ["tables: { threshold: { hoby: 13 } }", "no 'hoby'; did you mean hobby?"],
])("new content with a name like the old is allowed, with a warning: %s", (text, message) => {
  expect(house(text).warnings).toMatchObject([{ message: expect.stringContaining(message), at: { line: 3 } }]);
});

const BASE = `
name: Base
principles:
  Fair play: { label: Be fair, text: No cheating., origin: written }
options:
  gritty: { default: no, origin: written }
tables:
  bonus: { label: Edge, text: By score., origin: written, rows: { 1-3: 0, 4+: 1 } }
groups:
  skills:
    origin: written
    fields: { rank: number }
    values: { goal: { label: Target, origin: ruling, formula: 10 - rank } }
    entries: { Climb: { origin: written } }
values:
  guard: { label: Defense, text: What a blow must beat., origin: written, unit: points, formula: 10 }
  pace: 6
tracks:
  hp: { label: Hit points, text: Life., origin: inherited, max: 8, resets: game_night }
budgets:
  points: { label: Skill points, total: 4, spent: sum(rank for skills) }
checks:
  test: { origin: written, roll: d20, goal: 10, success: total >= goal }
`;
const over = (text) => gameFrom({ "game.yaml": `name: House\nextends: base.yaml\n${text}`, "base.yaml": BASE });
const ruleOf = (text, ...path) => path.reduce((data, key) => data[key], dataOf(over(text).doc));

test.each([
  [
    "values: { guard: 12 }",
    "values guard",
    { label: "Defense", text: "What a blow must beat.", unit: "points", formula: "12" },
  ],
  ["tracks: { hp: 12 }", "tracks hp", { label: "Hit points", text: "Life.", max: "12", resets: "game_night" }],
  ["tables: { bonus: { 1+: 2 } }", "tables bonus", { label: "Edge", text: "By score.", rows: { "1+": "2" } }],
  ["groups: { skills: { values: { goal: 9 } } }", "groups skills values goal", { label: "Target", formula: "9" }],
  ["checks: { test: { roll: 2d10 } }", "checks test", { roll: "2d10", goal: "10", success: "total >= goal" }],
])("%s keeps the wording of what it replaces, and is no longer the designer's", (text, path, rule) => {
  expect(ruleOf(text, ...path.split(" "))).toEqual({ ...rule, origin: "added" });
});

test("a short form leaves a principle its label and a budget its spending, and a new label leaves a value its formula", () => {
  expect(over("principles: { Fair play: Cheat. }").principles).toMatchObject([{ label: "Be fair", text: "Cheat." }]);
  expect(ruleOf("budgets: { points: 6 }", "budgets", "points")).toMatchObject({
    total: "6",
    spent: "sum(rank for skills)",
  });
  expect(ruleOf("values: { pace: { label: Speed } }", "values", "pace")).toEqual({ label: "Speed", formula: "6" });
});

test.each([
  ["values: { guard: { label: Armor } }", "values guard"],
  ["values: { guard: 10 }", "values guard"],
  ["values: { guard: { formula: 12, origin: written } }", "values guard"],
  ["options: { gritty: yes }", "options gritty"],
  ["groups: { skills: { entries: [Sail] } }", "groups skills"],
  ["groups: { skills: { values: { goal: 9 } } }", "groups skills"],
])("after %s, '%s' is still as written", (text, path) => {
  expect(ruleOf(text, ...path.split(" ")).origin).toBe("written");
});
