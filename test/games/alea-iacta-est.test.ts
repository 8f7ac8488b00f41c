import { expect, test } from "vitest";
import { Fight } from "../../src/combat/fight.ts";
import { odds } from "../../src/odds/odds.ts";
import { readGiven } from "../../src/rules/checks/input-data.ts";
import { previewCheck } from "../../src/rules/checks/preview.ts";
import { gameFormula } from "../../src/rules/game-formula.ts";
import { peace } from "../../src/rules/surroundings.ts";
import { actorFrom, bundled, intentOf, sceneWith, sheetValue } from "../support/games.ts";

const game = bundled("alea-iacta-est");
const range = (from, to) => Array.from({ length: to - from + 1 }, (_, i) => from + i);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** The chance of each result of the open die, as the rules page gives it. */
const chanceOf = (result) => {
  if (result <= 0) return result >= -9 ? 0.01 : 0;
  return result === 1 || result % 10 === 0 ? 0 : 0.1 ** Math.ceil(result / 10);
};
const RESULTS = range(-9, 150);
const atLeast = (least) => sum(RESULTS.filter((result) => result >= least).map(chanceOf));

const roller = (actor, data) => ({ actor, inputs: readGiven(game.roles.check.inputs, data, actor, peace([actor])) });
const oddsOf = (actor, data, opponent) =>
  previewCheck({ check: game.roles.check, ...roller(actor, data), opponent }).odds;

test("the open die has the stated distribution, never gives 1, 10 or 20, and has a mean of 1001/180", () => {
  const { totals, chances, mean } = odds(gameFormula(game, "open_d10"));
  expect(mean).toBeCloseTo(1001 / 180, 10);
  expect(totals.filter((total) => chanceOf(total) === 0)).toEqual([]);
  for (const result of range(-9, 60)) expect(chances[totals.indexOf(result)] ?? 0).toBeCloseTo(chanceOf(result), 14);
});

test.each(range(2, 10))("with Luck %i the referee is told on (11 - Luck)% of rolls", (Luck) => {
  const [{ chance }] = oddsOf(actorFrom(game, { attributes: { Luck } }), { skill: "Law" }).flags;
  expect(chance).toBeCloseTo((11 - Luck) / 100, 12);
});

test("a total that meets the target succeeds", () => {
  const actor = actorFrom(game, { attributes: { Intelligence: 7 }, skills: { Law: 5 } });
  for (const target of range(2, 45)) {
    expect(oddsOf(actor, { skill: "Law", target }).success).toBeCloseTo(atLeast(target - 12), 10);
  }
});

test.each([-4, 0, 3])("with a lead of %i, an opposed roll is won only by the higher total", (lead) => {
  const actor = actorFrom(game, { skills: { Law: 5 + lead } });
  const opponent = roller(actorFrom(game, { name: "Other", skills: { Law: 5 } }), { skill: "Law" });
  const wins = sum(RESULTS.map((theirs) => chanceOf(theirs) * atLeast(theirs + 1 - lead)));
  expect(oddsOf(actor, { skill: "Law" }, opponent).success).toBeCloseTo(wins, 10);
});

test("each Body has its btm and damage bonus", () => {
  const actors = range(2, 16).map((Body) => actorFrom(game, { attributes: { Body } }));
  const column = (name) => actors.map((actor) => sheetValue(actor, name));
  expect(column("btm")).toEqual([0, 1, 1, 2, 2, 2, 3, 3, 4, 5, 5, 5, 5, 5, 5]);
  expect(column("damage_bonus")).toEqual([-2, -1, -1, 0, 0, 0, 1, 1, 2, 4, 4, 6, 6, 8, 8]);
});

test("each total of damage has its saves and its attributes", () => {
  const attributes = { Reflexes: 7, Coordination: 10, Intelligence: 5, Willpower: 4, Body: 9, Technical: 6 };
  const rows = [
    [9, 9, [7, 10, 5, 4]],
    [8, 9, [5, 8, 5, 4]],
    [7, 9, [4, 5, 3, 2]],
    ...range(0, 6).map((n) => [9 - 3 - n, 9 - n, [3, 4, 2, 2]]),
  ];
  for (const damage of range(1, 40)) {
    const actor = actorFrom(game, { attributes, damage });
    const [stun, death, scores] = rows[Math.floor((damage - 1) / 4)];
    const read = (name) => gameFormula(game, `${name} + 0`, actor);
    const names = ["stun_number", "death_number", ...Object.keys(attributes), "run"];
    expect(names.map((name) => odds(read(name)).mean)).toEqual([stun, death, ...scores, 9, 6, 26]);
  }
});

test("a hit does the damage that the rules give, at every location, armor and Body", () => {
  const LOCATIONS = [
    "Head",
    "Torso",
    "Torso",
    "Torso",
    "Right arm",
    "Left arm",
    "Right leg",
    "Right leg",
    "Left leg",
    "Left leg",
  ];
  for (const [face, location] of LOCATIONS.entries()) {
    for (const [Body, btm, armor] of [
      [2, 0, 0],
      [6, 2, 4],
      [10, 4, 9],
    ]) {
      for (const hit of [1, 4, 5, 9, 10, 11, 14, 15, 22]) {
        const gun = { name: "Gun", skill: "Rifle", damage: hit, range: 100 };
        const shooter = actorFrom(game, { attributes: { Coordination: 10 }, gear: [gun] });
        const victim = actorFrom(game, {
          name: "Victim",
          attributes: { Body },
          gear: [{ name: "Pad", armor, covers: [location] }],
        });
        const fight = new Fight(game, sceneWith([10, 1, 9, face + 1, 1, 1]));
        fight.join(shooter, "Red");
        fight.join(victim, "Blue");
        fight.start();
        fight.act({ ...intentOf(fight.context, shooter, "shoot"), distance: 5 });

        const taken = hit <= armor ? 0 : Math.max(1, hit - armor - btm) * (face === 0 ? 2 : 1);
        const spot = victim.find(game.vocabulary.entityType("locations"), location);
        const died = (face === 0 && taken >= 9) || (taken >= 13 && Body - Math.floor((taken - 13) / 4) < 1);
        expect([sheetValue(victim, "damage"), sheetValue(victim, "dead")]).toEqual([taken, died]);
        expect(sheetValue(spot, "armor")).toBe(taken > 0 ? Math.max(0, armor - 1) : armor);
        expect(sheetValue(spot, "destroyed")).toBe(face >= 4 && taken >= 9);
      }
    }
  }
});
