import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parseCharacter } from "../../src/character/file.ts";
import { randomCharacter } from "../../src/character/random/random-character.ts";
import { review } from "../../src/character/review.ts";
import { writeCharacter } from "../../src/character/write.ts";
import { bundledGames } from "../../src/files/disk.ts";
import { seededDice } from "../../src/formula/dice/dice.ts";
import { loadActor } from "../../src/rules/state/load.ts";
import { bundled, checked, gameFrom, sheetValue } from "../support/games.ts";
import { alea, dinosaurs } from "./support.ts";

const made = (game, seed, start = {}) => loadActor(game, "", randomCharacter(game, seededDice(seed), start));
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const read = (thing, key) => thing.get(thing.entityType.member(key));

/** The defaults, and each other setting of each option. */
function settingsOf(game) {
  const others = ({ choices, default: usual }) => {
    if (typeof usual === "number") return [Math.floor(usual / 2), usual + 15];
    return choices.length > 0 ? choices.map(({ key }) => key).filter((key) => key !== usual) : [!usual];
  };
  return [{}, ...game.options.flatMap((option) => others(option).map((value) => ({ [option.key]: value })))];
}

test.each(bundledGames())("a surprise in %s is legal under every option, and its file reads back the same", (id) => {
  for (const [setting, options] of settingsOf(bundled(id)).entries()) {
    const game = bundled(id, options);
    for (const seed of seeds(setting === 0 ? 10 : 2)) {
      const data = randomCharacter(game, seededDice(seed, setting));
      const actor = loadActor(game, "", data);
      const { problems, balances } = review(actor);
      expect({ options, seed, problems }).toEqual({ options, seed, problems: [] });
      expect(balances.filter(({ left }) => left !== 0)).toEqual([]);
      expect(checked(parseCharacter(writeCharacter(actor), "new.yaml", game)).data).toEqual(data);
    }
  }
});

test("a surprise in Death & Dinosaurs has a class, a weapon that it can use, and a load that it paid for", () => {
  for (const actor of seeds(20).map((seed) => made(dinosaurs, seed))) {
    const gear = sheetValue(actor, "gear");
    expect(sheetValue(actor, "class")).not.toBeNull();
    expect(read(read(gear[0], "skill"), "tier")).not.toBe("untrained");
    expect(sheetValue(actor, "load")).toBeLessThanOrEqual(sheetValue(actor, "load_limit"));
    expect(gear.reduce((sum, item) => sum + read(item, "price"), sheetValue(actor, "money"))).toBe(100);
  }
});

test("a surprise in Alea Iacta Est is armed, skilled with its weapon, and not cursed with low Luck", () => {
  for (const actor of seeds(8).map((seed) => made(alea, seed))) {
    expect(read(read(sheetValue(actor, "gear")[0], "skill"), "level")).toBeGreaterThan(0);
    expect(review(actor).warnings).toEqual([]);
  }
});

test("a surprise keeps the name, level and scores that it is given", () => {
  const attributes = { Intellect: { score: 18 } };
  const actor = made(dinosaurs, 1, { name: "Zed", level: 4, attributes });
  expect([actor.name, review(actor).problems]).toEqual(["Zed", []]);
  expect(review(actor).balances).toMatchObject([{ total: 4 * 9, left: 0 }]);
});

const fixtureText = (name) => readFileSync(new URL(`../fixtures/${name}.yaml`, import.meta.url), "utf8");

test.each([1, 2])("a surprise takes the %i of a list that a rule demands, and no more", (count) => {
  const text = fixtureText("needs-a-class").replace(">= 1", `>= ${count}`).replace("Wizard", "Wizard, Thief, Bard");
  for (const actor of seeds(8).map((seed) => made(gameFrom(text), seed))) {
    expect(review(actor).problems).toEqual([]);
    expect(sheetValue(actor, "classes")).toHaveLength(count);
  }
});

test("a surprise meets rules about a number and a flag", () => {
  const game = gameFrom(`
name: Demands
fields:
  age: number
  sworn: yes or no
rules:
  Grown: { require: age >= 3, message: Too young. }
  Oath: { require: sworn, message: Take the oath. }`);
  const actor = made(game, 1);
  expect([sheetValue(actor, "age"), sheetValue(actor, "sworn")]).toEqual([3, true]);
});

test("a surprise spends a budget that no purchase or method draws on", () => {
  const game = gameFrom(fixtureText("point-buy"));
  for (const actor of seeds(10).map((seed) => made(game, seed))) {
    const scores = sheetValue(actor, "stats").map((stat) => read(stat, "score"));
    const edges = sheetValue(actor, "edges").reduce((sum, edge) => sum + read(edge, "points"), 0);
    expect(5 * (scores[0] + scores[1] + scores[2] + Number(sheetValue(actor, "ambidextrous"))) + edges).toBe(130);
    expect(review(actor).problems).toEqual([]);
  }
});

test("a surprise shares one budget between scores and purchases", () => {
  const game = gameFrom(`
name: One pool
groups:
  stats: { fields: { score: number }, entries: [Might, Wits] }
  skills: { fields: { rank: number }, entries: [Climb, Swim] }
methods:
  Buy: { for: stats, min: 0, max: 20 }
budgets:
  points: { total: 20, spent: sum(score for stats) }
purchases:
  Learn: { for: skills, requires: [rank < 2], cost: { points: 1 }, set: { rank: rank + 1 } }`);
  const actor = made(game, 1);
  expect(sheetValue(actor, "skills").map((skill) => read(skill, "rank"))).toEqual([2, 2]);
  expect(review(actor).balances).toMatchObject([{ left: 0 }]);
});
