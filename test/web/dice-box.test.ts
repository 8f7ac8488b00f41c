import { expect, test } from "vitest";
import { formulaIn, hasNames, withDie } from "../../src/web/panes/log/dice-box.ts";

test.each([
  ["d20", "d20"],
  [" 2D6 + 1 ", "2D6 + 1"],
  ["4d6dl1", "4d6dl1"],
  ["3 + d%", "3 + d%"],
  ["4dF", "4dF"],
  ["2d6[hot iron] + d4", "2d6[hot iron] + d4"],
  ["d20 + Strength.modifier", "d20 + Strength.modifier"],
  ["d20 # past the guard", "d20 # past the guard"],
  ["floor(8d6/2)", "floor(8d6/2)"],
  ["d20 > 5 and d6 > 2", "d20 > 5 and d6 > 2"],
  ["2d6 +", "2d6 +"],
])("the box rolls %j", (typed, formula) => {
  expect(formulaIn(typed)).toBe(formula);
});

test.each(["", "hello", "12", "do it", "d20 is my favorite", "2d6, surely", "I roll d20", "/really"])(
  "the box says %j",
  (typed) => {
    expect(formulaIn(typed)).toBeUndefined();
  },
);

test.each([
  ["", 6, "d6"],
  ["d6", 6, "2d6"],
  ["d4 + 9d6", 6, "d4 + 10d6"],
  ["2d6", 8, "2d6 + d8"],
  ["d20 - d6", 6, "d20 - d6 + d6"],
  ["d20 +", 4, "d20 + d4"],
])("%j with one more d%i is %j", (formula, sides, expected) => {
  expect(withDie(formula, sides)).toBe(expected);
});

test("a roll is made by a character only when it reads a sheet", () => {
  expect(["d20 + Wits", "d6 + hp", "max(d6, level)"].filter(hasNames)).toHaveLength(3);
  expect(["5d6>4 # quietly", "2d6[fire]", "floor(8d6/2)", "4d6dl1", "2d20kh", "dF"].filter(hasNames)).toEqual([]);
});
