// Rules in which a wrong number would go unnoticed. Each is tried as a worked example and, where it can differ, at a table.
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { runExamples } from "../../src/examples/run.ts";
import { describeProblem } from "../../src/game/document/problem.ts";
import { Table } from "../../src/table/table.ts";
import { actorFrom, bundled, gameFrom, sheetValue, tryGame } from "../support/games.ts";
import { Evening, stored } from "../table/support.ts";

const fixture = (name: string) => bundled(fileURLToPath(new URL(`../fixtures/rules/${name}.yaml`, import.meta.url)));

function failures(game): string[] {
  const results = runExamples(game);
  expect(results.length).toBeGreaterThan(0);
  return results.flatMap(({ problems }) => problems.map(describeProblem));
}

function restart(evening: Evening): void {
  evening.table = Table.restore(stored(evening.table.snapshot()), []);
}

test.each(["braces", "first-choice", "group-when", "mention-grants", "same-entry", "table-disagrees", "whose-stat"])(
  "the examples of %s pass",
  (name) => expect(failures(fixture(name))).toEqual([]),
);

test("a wrong name in a flag's sentence is a problem", () => {
  const text = "name: X\nchecks: { move: { roll: d6, success: yes, flags: { hit: { when: yes, tell: '{totl}' } } } }";
  expect(tryGame(text).problems.map(describeProblem)).toEqual([expect.stringMatching(/totl.*total/)]);
});

test.each([
  ["classes", 10],
  ["{ type: classes, gives: no }", 10],
  ["{ type: classes, gives: yes }", 15],
])("a spell's field of %s leaves a wizard's armor as the key says", (type, armor) => {
  const game = gameFrom(`name: X
fields: { class: classes, spells: { type: spell_list, many: yes } }
values: { armor: 10 }
lists:
  classes: { entries: { Wizard: {}, Cleric: { modifiers: { change: armor, add: 5 } } } }
  spell_list: { fields: { usually_for: ${type} }, entries: { Bless: { usually_for: Cleric } } }`);
  expect(sheetValue(actorFrom(game, { class: "Wizard", spells: ["Bless"] }), "armor")).toBe(armor);
});

test("a table shows the dice that are not part of the total", () => {
  const evening = new Evening(fixture("unshown-dice"));
  evening.do(
    "pat",
    { type: "check", actor: evening.add("pat", { name: "Kit" }), check: "move", inputs: {} },
    [4, 7, 9],
  );
  expect(evening.last("sam")).toMatch(/\b4\b.*first.*\b7\b.*second.*\b9\b/i);
});

test("a table keeps the order of effects, across a restart too, and each check's own labels", () => {
  const evening = new Evening(fixture("table-disagrees"));
  const actor = evening.add("pat", { name: "Kit" });
  for (const [action, pace] of [
    ["slow", 1],
    ["haste", 9],
    ["slow", 1],
    ["haste", 9],
  ]) {
    evening.do("pat", { type: "act", actor, action, inputs: {} });
    restart(evening);
    expect(evening.value(actor, "pace")).toBe(pace);
  }
  evening.do("pat", { type: "check", actor, check: "second", inputs: {} }, [6]);
  expect(evening.last("pat")).toContain("Jammed gun");
});

const DRAIN = `name: Drain
fields: { size: { type: number, default: 20 } }
values: { most: size }
tracks: { hp: { max: most, resets: [game_night, fight_end] } }
effects: { Drained: { modifiers: { change: most, add: -6 } } }
actions:
  drain: { during: any, steps: [{ start: Drained }] }
  mend: { during: any, steps: [{ stop: Drained }] }
  hurt: { during: any, steps: [{ change: hp, by: -1 }] }
`;

test.each([
  [["drain", "mend"], 20],
  [["drain", "hurt"], 13],
  [["drain", "hurt", "mend"], 19],
  [["hurt", "drain"], 13],
  [["hurt", "drain", "mend"], 19],
])("one point of harm costs one, whatever the maximum does: %j", (actions, left) => {
  const steps = [...actions.map((act) => ({ act })), { expect: { hp: left } }];
  const game = gameFrom(`${DRAIN}examples: { It: { steps: ${JSON.stringify(steps)} } }`);
  expect(failures(game)).toEqual([]);

  const evening = new Evening(game);
  const actor = evening.add("pat", { name: "Kit" });
  for (const action of actions) {
    evening.do("pat", { type: "act", actor, action, inputs: {} });
    restart(evening);
  }
  expect(evening.value(actor, "hp")).toBe(left);
});

test("an edit that raises a maximum keeps the harm, and any of a track's events resets it", () => {
  const evening = new Evening(gameFrom(DRAIN));
  const actor = evening.add("pat", { name: "Kit" });
  evening.do("pat", { type: "act", actor, action: "hurt", inputs: {} });
  evening.do("gm", { type: "actor.edit", actor, edits: [{ path: ["size"], value: 25 }] });
  expect(evening.value(actor, "hp")).toBe(24);
  evening.do("gm", { type: "table.night" });
  expect(evening.value(actor, "hp")).toBe(25);
});

const ring = (quantity: number) => ({ name: "Ring", quantity });

test.each([
  ["", [ring(1), ring(1)], 2, 2],
  ["", [ring(2)], 2, 2],
  ["", [ring(0)], 0, 0],
  [", stacks: no", [ring(1), ring(1)], 1, 2],
  [", stacks: no", [ring(2)], 1, 2],
  [", stacks: no", [ring(0)], 0, 0],
])("rings count the same however they are written: %s %j", (more, gear, luck, pieces) => {
  const game = gameFrom(`name: X
fields: { gear: { type: items, many: yes } }
values: { luck: 0, pieces: count(gear) }
lists: { items: { carried: yes, entries: { Ring: { modifiers: { change: luck, add: 1${more} } } } } }`);
  const actor = actorFrom(game, { gear });
  expect([sheetValue(actor, "luck"), sheetValue(actor, "pieces")]).toEqual([luck, pieces]);
});
