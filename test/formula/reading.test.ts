import { expect, test } from "vitest";
import { readFormula } from "../../src/formula/formula.ts";

test.each([
  ["4d6k3", "4d6, keep the highest 3"],
  ["4d6d", "4d6, drop the lowest"],
  ["10d10>8", "10d10, count each 9 or 10"],
  ["10d10cs>=8f1", "10d10, count each 8, 9 or 10, take 1 away for each 1"],
  ["2d6r<3", "2d6, reroll each 1 or 2 until none is left"],
  ["10d10!>=9", "10d10, roll another die for each 9 or 10"],
  ["3d6!!>=6>=8", "3d6, on 6 roll again and add it to the same die, count each 8 or more"],
  ["3d6 <= 12", "3d6 is at most 12"],
  ["(2d4)d8", "2d4 dice with 8 sides"],
  ["{1d8, 1d6}kh1", "the totals of 1d8 and 1d6, keep the highest"],
  ["floor((3d6-10)/2)", "(3d6 minus 10) divided by 2, rounded down"],
])("%s is read as %j, with no warning", (text, reading) => {
  expect(readFormula(text)).toMatchObject({ reading, warnings: [] });
});

test.each([
  ["3d6<=12", /Every face of 3d6 matches <=12.*3d6 <= 12/],
  ["2d6>6", /No face/],
  ["2d6x10", /No face/],
  ["3d6kh4", /Keeping 4 of 3/],
  ["{4d6}kh3", /Keeping 3 of 1/],
  ["2d6d6", /leaves nothing/],
])("%s draws a warning", (text, warning) => {
  expect(readFormula(text).warnings).toEqual([expect.stringMatching(warning)]);
});
