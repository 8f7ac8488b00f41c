import { expect, test } from "vitest";
import { parseCharacter } from "../../src/character/file.ts";
import { randomCharacter } from "../../src/character/random/random-character.ts";
import { review, reviewFile } from "../../src/character/review.ts";
import { bundledGames, diskReader } from "../../src/files/disk.ts";
import { seededDice } from "../../src/formula/dice/dice.ts";
import { tableCopy } from "../../src/game/document/doc.ts";
import { describeProblem } from "../../src/game/document/problem.ts";
import { loadRules } from "../../src/game/load/read.ts";
import { loadActor } from "../../src/rules/state/load.ts";
import { actorFrom, bundled, checked, gameFrom, sheetValue, tryGame } from "../support/games.ts";

const [dinosaurs, alea] = [bundled("death-and-dinosaurs"), bundled("alea-iacta-est")];
const read = (text, game = dinosaurs) => parseCharacter(`name: Cy\n${text}`, "cy.yaml", game);
const typed = (text, game = dinosaurs) => loadActor(game, "", checked(read(text, game)).data);
const messages = (findings) => findings.map(({ message }) => message);

test.each([
  ["level:", "2:1: 'level'"],
  ["attributes: { Pull: null }", "2:15: 'Pull'"],
  ["skills: { Lore: { rank: ~ } }", "2:19: 'rank'"],
  ["gear: [{ name: Rock, weight: null }]", "2:22: 'weight'"],
  ["overrides: { max_hp: null }", "2:14: 'max_hp'"],
])("a number that is left blank is an error, and not its default: %s", (text, place) => {
  expect(read(text).problems.map(describeProblem)).toEqual([
    `cy.yaml:${place} has no number; give one, or leave it out`,
  ]);
});

test.each([
  ["level: 0", "Level is 0, and must be at least 1."],
  ["skills: { Lore: -1 }", "Lore is -1, and must be at least 0."],
  ["gear: [{ name: Rock, weight: 5, quantity: -3 }]", "Rock quantity is -3, and must be at least 0."],
])("a number out of bounds makes a typed sheet illegal, and not unreadable: %s", (text, problem) => {
  expect(messages(review(typed(text)).problems)).toContain(problem);
});

test("a typed sheet is told which numbers count as something that it does not say", () => {
  const scores = "Glamor: 9, Pull: 9, Strength: 9, Prowess: 9, Fortitude: 12, Alacrity: 9, Intellect: 9";
  expect(messages(reviewFile(typed(`attributes: { ${scores} }\nhp: 99`)).warnings)).toEqual([
    "Hit points is 99, and counts as 12. To raise its limit, give 'max_hp' under 'overrides:'.",
    "Willpower is not given, and counts as 10.",
  ]);
});

test("a weapon that names no skill takes the one that its range suggests", () => {
  const actor = typed("gear: [{ name: Axe, damage: 1d8 }, { name: Bow, damage: 1d6, range: 40 }, { name: Rope }]");
  const skills = sheetValue(actor, "gear").map((item) => sheetValue(item, "skill")?.name);
  expect(skills).toEqual(["Melee Combat", "Ranged Combat", undefined]);
});

test.each([
  ["{ name: Vest, armor: 10 }", "Vest covers no location, so it stops nothing."],
  ["{ name: Axe, damage: 2d6, reach: 2, weight: 3 }", "Axe names no skill, so nobody can attack with it."],
  ["{ name: Gun, skill: Rifle, damage: 2d6, rof: 3 }", "Gun has no range, so it counts as a melee weapon."],
])("gear that would do nothing gets a warning: %s", (item, warning) => {
  expect(messages(review(typed(`attributes: { Luck: 5 }\ngear: [${item}]`, alea)).warnings)).toEqual([warning]);
});

test.each([
  ["life: 3", [true, false, false]],
  ["life: { goes: up, max: 3 }", [false, false, true]],
  ["life: { goes: up }", [false, false, false]],
])("with no role for being out, one is out when health has run out: %s", (track, out) => {
  const game = gameFrom(`name: Small\ntracks:\n  ${track}\nroles: { health: life }`);
  expect([0, 1, 3].map((life) => actorFrom(game, { life }).isOut)).toEqual(out);
});

test("an encounter with no sides is an error", () => {
  const { problems } = tryGame("name: Small\nencounters:\n  Empty: { sides: {} }");
  expect(messages(problems)).toEqual(["an encounter needs at least two sides"]);
});

test("a random character learns the skill that the game's attack always rolls", () => {
  const game = bundled("lamplighters");
  for (let seed = 1; seed <= 10; seed++)
    expect(randomCharacter(game, seededDice(seed)).skills.Fight.rank).toBeGreaterThan(0);
});

test.each(bundledGames())("%s has the same rules without its examples, and a table keeps none", (id) => {
  const kept = tableCopy(bundled(id).doc);
  expect(tableCopy(checked(loadRules(id, diskReader)).doc)).toEqual(kept);
  expect(kept.pairs.map(({ key }) => key)).not.toContain("examples");
});

test("files of examples are not parsed when only the rules are wanted", () => {
  const { doc } = checked(loadRules("alea-iacta-est", diskReader));
  expect(doc.pairs.map(({ key }) => key)).not.toContain("examples");
});
