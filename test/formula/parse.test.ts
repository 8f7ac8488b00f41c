import { expect, test } from "vitest";
import { FormulaError } from "../../src/formula/error.ts";
import { readFormula } from "../../src/formula/formula.ts";
import { isReserved, parseFormula } from "../../src/formula/syntax/parse.ts";

function refusal(text: string) {
  try {
    readFormula(text);
  } catch (error) {
    if (error instanceof FormulaError) return error;
    throw error;
  }
  throw new Error(`${text} was accepted`);
}

test.each([
  ["", 0, /empty/],
  ["2d", 2, /number of sides/],
  ["2d6 +", 5, /ends where/],
  ["2d6 3", 4, /operator/],
  ["4d6 kh3", 4, /found "kh3"/],
  ["2d6q", 3, /dice modifier/],
  ["(1d6", 4, /"\)"/],
  ["1d6)", 3, /found "\)"/],
  ["2d6[fire", 3, /never closed/],
  ["1d0", 0, /at least one side/],
  ["1.5d6", 0, /must be whole/],
  ["3 + (-3)d6", 4, /negative number of dice/],
  ["d1!", 0, /never end/],
  ["1d6!>=1", 0, /never end/],
  ["d2r=1r=2", 0, /never end/],
  ["1d20>1d20", 6, /put spaces/],
  ["1d20>=goal", 6, />=\(goal\)/],
  ["10d10>=8!", 8, /Counting comes last/],
  ["6d10f1", 0, /say what succeeds/],
  ["{1d6, 1d8}!", 10, /cannot explode/],
  ["1 < 2 < 3", 6, /with "and"/],
  ["if 1 = 1 then 2", 15, /"else"/],
  ["let d6 = 1 in 2", 4, /another name/],
  ["10001d6", 0, /10,000 dice/],
  ["1d1000001", 0, /1,000,000 sides/],
  ["99999999999999999999d6", 0, /too large/],
  ["=1 + 2", 0, /needs no = before it/],
  ["d20 => 11", 5, /Write >= or <=/],
  ["IF(d6 > 2, 3, 4)", 9, /if … then … else/],
  ["d6 > 2 ? 3 : 4", 7, /if … then … else/],
  ["d6 > 2 && d6 > 3", 7, /words and, or/],
  ["2d6 x 10", 4, /To multiply/],
  ["2(d6)", 1, /To multiply/],
  ["4d6 dl1", 4, /no spaces inside/],
  ["hit points + 1", 4, /space in a name/],
  ["constructor", 0, /no name/i],
  ['"fire"', 0, /number is needed/],
])("%j is refused at offset %i", (text, at, message) => {
  expect(refusal(text)).toMatchObject({ at, message: expect.stringMatching(message) });
});

test("the limits on length and nesting are named", () => {
  expect(refusal("1+".repeat(1_000_000)).message).toMatch(/2,000 characters/);
  for (const opener of ["(", "-", "not ", "{", "1d(", "abs("]) {
    expect(refusal(`${opener.repeat(400)}1`).message).toMatch(/100 levels/);
  }
});

test.each(["damage", "defense", "die", "open_d10", "d20_bonus", "d", "Größe", "iffy", "android", "力"])(
  "%s is a name",
  (name) => {
    expect(parseFormula(name)).toEqual({ kind: "name", name, at: 0 });
    expect(isReserved(name)).toBe(false);
  },
);

test.each(["d6", "D20", "dF", "d20kh1", "if", "AND", "where"])("%s cannot be a name", (name) => {
  expect(isReserved(name)).toBe(true);
});

test("a bare in ends the value of a let, and is a test anywhere else", () => {
  expect(parseFormula("let a = b in c in d")).toMatchObject({ value: { name: "b" }, body: { op: "in" } });
  expect(parseFormula("let a = (b in c) in d")).toMatchObject({ value: { op: "in" }, body: { name: "d" } });
  expect(parseFormula("a NOT IN b")).toMatchObject({ op: "not", of: { op: "in" } });
});

test("a call with for or where in it is a gather", () => {
  const [each, from, where] = ["a", "b", "c"].map((name) => ({ name }));
  expect(parseFormula("sum(a for b where c)")).toMatchObject({ kind: "gather", each, from, where });
  expect(parseFormula("count(b where c)")).toMatchObject({ kind: "gather", each: undefined, from, where });
});

test("pasted punctuation reads as its plain form, but not inside text", () => {
  expect(readFormula("6\u00a0−\u00a02 × 3 ÷ 4 ≥ 1").reading).toBe("6 minus 2 times 3 divided by 4 is at least 1");
  expect(parseFormula("“a−b”")).toMatchObject({ kind: "text", value: "a−b" });
});
