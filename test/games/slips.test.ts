import { expect, test } from "vitest";
import { reviewFile } from "../../src/character/review.ts";
import { contentProblems, gameWarnings } from "../../src/examples/content.ts";
import { describeProblem } from "../../src/game/document/problem.ts";
import { actorFrom, gameFrom } from "../support/games.ts";

const RULES = `name: Test
groups:
  skills: { open: yes, fields: { rank: number }, entries: [Shooting] }
  gifts: { fields: { rank: number }, entries: [Keen Eye] }
values: { toughness: 10 }
tracks: { health: toughness }
fields: { gear: { type: guns, many: yes } }
rules:
  Reach: { for: guns, warn: yes, require: range > 0, message: "{gun} has no range." }
lists:
  guns:
    fields: { range: number, shots: number }
    tracks: { ammo: shots }
    entries:
      Pistol: { range: 9, shots: 6, ammo: 2 }
`;

test.each([
  [
    "      Rifle: { range: 9, ammo: 30 }",
    "16:26: Rifle ammo is 30, and counts as 0. To raise its limit, give 'shots'.",
  ],
  [
    "creatures:\n  Ogre: { health: 30 }",
    "17:11: Ogre: Health is 30, and counts as 10. To raise its limit, give 'toughness'.",
  ],
  [
    "characters:\n  Ana: { health: 30 }",
    "17:10: Ana: Health is 30, and counts as 10. To raise its limit, give 'toughness' under 'overrides:'.",
  ],
  [
    "creatures:\n  Thug: { gear: [{ name: Pistol, ammo: 7 }] }",
    "17:34: Thug: Pistol ammo is 7, and counts as 6. To raise its limit, give 'shots'.",
  ],
])("a track that is given in place of its limit is a problem: %s", (text, expected) => {
  expect(contentProblems(gameFrom(RULES + text)).map(describeProblem)).toEqual([`game.yaml:${expected}`]);
});

test.each([
  ["      Rifle: { shots: 5 }", "16:7: Rifle has no range."],
  ["creatures:\n  Thug: { gear: [{ name: Zip gun }] }", "17:18: Thug: Zip gun has no range."],
  [
    "creatures:\n  Thug: { skills: { Shoting: 2 } }",
    "17:21: Thug: 'Shoting' is not a listed skill; did you mean Shooting?",
  ],
  [
    "creatures:\n  Thug: { skills: { Keen Eye: 2 } }",
    "17:21: Thug: 'Keen Eye' is not a listed skill; it belongs under 'gifts:'",
  ],
  ["  spells: { entries: [Zap] }", "16:3: no field holds spells"],
  ["tables:\n  t: { 1-3: 0, 5-6: 1 }", "17:16: no row covers the numbers between '1-3' and '5-6'"],
  ["checks:\n  c: { roll: 2d6>=7, success: total > 0 }", "17:14: No face of 2d6 matches >=7"],
])("what is allowed but probably not meant is a warning: %s", (text, expected) => {
  const game = gameFrom(RULES + text);
  expect(gameWarnings(game).map(describeProblem)).toEqual([expect.stringContaining(`game.yaml:${expected}`)]);
  expect(contentProblems(game)).toEqual([]);
});

test("a thing written out under nearly a listed name is warned of, and one with another number is not", () => {
  const game = gameFrom(`${RULES}      Colt 1: { range: 9 }`);
  const actor = actorFrom(game, { gear: ["Pistl", "Colt 2"].map((name) => ({ name, range: 5 })) });
  expect(reviewFile(actor).warnings.map(({ message }) => message)).toEqual([
    "'Pistl' is not a listed gun, and has only what is written here; did you mean Pistol?",
  ]);
});

test("a value that a new character cannot have is warned of", () => {
  const game = gameFrom("name: Test\nfields: { size: number }\nvalues:\n  bulk: size\n  pace: 12 / size");
  expect(gameWarnings(game).map(describeProblem)).toEqual([
    "game.yaml:5:3: 'pace' cannot be worked out for a new character. This divides by zero.",
  ]);
});
