import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as games from "../src/games.ts";
import * as dice from "../src/index.ts";

const { GameError, openGame } = games;
const { listedDice, odds, readFormula, roll } = dice;

const text = readFileSync(new URL("fixtures/rook.yaml", import.meta.url), "utf8");
const rook = (options = {}) => openGame("alea-iacta-est", options).character(text);

test("a character's numbers and the game's dice can be rolled and solved", () => {
  const character = rook();
  expect([character.problems(), roll(character.formula("run")).total]).toEqual([[], 23]);
  expect(odds(character.formula("open_d10 + Body")).mean).toBeCloseTo(6 + 1001 / 180, 9);
});

test("a check rolls with the given faces, and has exact odds", () => {
  const inputs = { skill: "handgun", target: 30 };
  expect(rook().check(inputs, listedDice([10, 10, 3]))).toMatchObject({ total: 37, success: true, flags: [] });
  expect(rook().chance(inputs)).toBeCloseTo(0.05, 12);
});

test("what cannot be used is a GameError that names the cause", () => {
  expect(() => rook({ spend_luck: false }).check({ skill: "Dodge", luck: 1 })).toThrow(GameError);
  expect(() => rook().chance({ skill: "Dodge", attribute: "Cool" })).toThrow("no attribute 'Cool'");
  expect(() => openGame("alea-iacta-est").character("name: A\nskils: {}", "a.yaml")).toThrow(
    "a.yaml:2:1: no key 'skils'",
  );
});

test("the library exports just the names that its page lists", () => {
  const page = readFileSync(new URL("../docs/library.md", import.meta.url), "utf8");
  const listed = page.match(/^\| `[^|]*/gm).flatMap((cell) => cell.match(/(?<=[ ]`)\w+/g));
  expect(Object.keys({ ...dice, ...games }).sort()).toEqual(listed.sort());
});

test("formulas that were read beforehand roll with dice of one's own", () => {
  const highest = { draw: (sides) => sides };
  expect(["2d6 + 1", "d20"].map(readFormula).map((formula) => roll(formula, highest).total)).toEqual([13, 20]);
});
