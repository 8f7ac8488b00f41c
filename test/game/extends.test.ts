import { expect, test } from "vitest";
import { rollCheck } from "../../src/rules/check.ts";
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
  expect([table.rows.map(({ result }) => result), table.about.origin]).toEqual([[10, 13, 21], "written"]);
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
