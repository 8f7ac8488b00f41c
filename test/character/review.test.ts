import { expect, test } from "vitest";
import { bundledGames } from "../../src/files/disk.ts";
import { loadActor } from "../../src/rules/state/load.ts";
import { actorFrom, bundled, gameFrom } from "../support/games.ts";
import { alea, dinosaurs, problemsOf, spentBy, warningsOf } from "./support.ts";

const withSkills = (skills, more = {}) => actorFrom(dinosaurs, { skills, ...more });

test.each([
  [{ "Unarmed Combat": { rank: 1 } }, ["Unarmed Combat needs its style chosen: hard or soft."]],
  [{ "Unarmed Combat": { rank: 1, style: "soft" } }, []],
  [{ "Unarmed Combat": { style: "soft" } }, ["Unarmed Combat has its style chosen before that is unlocked."]],
  [{ Art: { tier: "hobby" } }, ["Art needs its meaning chosen."]],
  [{ Stealth: 2 }, ["Stealth has rank 2, and no rank may exceed the level, 1."]],
  [{ Stealth: 0.5 }, ["No order of purchases brings Stealth to rank 0.5."]],
  [
    { Lore: { tier: "hobby" }, Charm: { tier: "hobby" }, Might: { tier: "hobby" } },
    ["Skill points: 6 spent of 5, which is 1 too many."],
  ],
])("the skills %j have the problems %j", (skills, problems) => {
  expect(problemsOf(withSkills(skills))).toEqual(problems);
});

test("a tier below the one that the class gives cannot be reached", () => {
  const actor = withSkills({ Lore: { tier: "hobby" } }, { class: { name: "Sage", trained: ["Lore"] } });
  expect(problemsOf(actor)).toEqual(["No order of purchases brings Lore to tier hobby."]);
});

test("280 lb is legal at Strength 14, and 281 lb is not", () => {
  const carrying = (weight) => actorFrom(dinosaurs, { attributes: { Strength: 14 }, gear: [{ name: "Rock", weight }] });
  expect(problemsOf(carrying(280))).toEqual([]);
  expect(problemsOf(carrying(281))).toHaveLength(1);
});

test("a creature is exempt", () => {
  const data = { attributes: { Strength: 30 }, skills: { Might: 9 } };
  expect(problemsOf(actorFrom(dinosaurs, data))).toHaveLength(2);
  expect(problemsOf(actorFrom(dinosaurs, { ...data, creature: true }))).toEqual([]);
});

test("what the GM overrides costs nothing", () => {
  const actor = actorFrom(dinosaurs, { overrides: { "Stealth.rank": 9 } });
  expect([problemsOf(actor), spentBy(actor)]).toEqual([[], { skill_points: 0 }]);
});

test("very low Luck and a near miss of a listed skill are warnings, and leave the sheet legal", () => {
  const actor = actorFrom(alea, { attributes: { Luck: 2 }, skills: { Handgnu: 2, Beekeeping: 1 } });
  expect(problemsOf(actor)).toEqual([]);
  expect(warningsOf(actor)).toEqual([
    expect.stringMatching(/^Luck 2 .* 9% of your rolls/),
    "'Handgnu' is not a listed skill; did you mean Handgun?",
  ]);
});

test("budgets and rules read a character without its wounds and effects", () => {
  const game = gameFrom(`
name: Frail
groups: { stats: { fields: { score: number }, entries: [Wit] }, arts: { fields: { rank: number }, entries: [Song] } }
tracks: { harm: { goes: up } }
roles: { health: harm }
modifiers: { Hurt: { change: Wit.score, add: -harm } }
effects: { Dazed: { modifiers: { change: Wit.score, add: -2 } } }
budgets: { points: Wit }
purchases: { Learn: { for: arts, cost: { points: 1 }, set: { rank: rank + 1 } } }`);
  const hurt = { stats: { Wit: 4 }, harm: 3, effects: ["Dazed"] };
  expect(problemsOf(actorFrom(game, { ...hurt, arts: { Song: 4 } }))).toEqual([]);
  expect(problemsOf(actorFrom(game, { ...hurt, arts: { Song: 5 } }))).toHaveLength(1);
});

test("a rule that cannot be worked out is a problem, not a crash", () => {
  const game = gameFrom("name: Odd\nfields: { size: number }\nrules: { Ratio: 1 / size > 0 }");
  expect(problemsOf(actorFrom(game, {}))).toEqual([expect.stringContaining("cannot be worked out")]);
});

test.each(bundledGames())("every ready-made character of %s is legal", (id) => {
  const game = bundled(id);
  expect(game.characters.length).toBeGreaterThan(0);
  for (const { key, data } of game.characters) expect([key, problemsOf(loadActor(game, key, data))]).toEqual([key, []]);
});
