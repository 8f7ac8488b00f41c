import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { estimate, odds, TooCostly } from "../../src/index.ts";

const reference = JSON.parse(readFileSync(new URL("../fixtures/odds.json", import.meta.url), "utf8"));

function chanceOf(text: string, total: number) {
  const { totals, chances } = odds(text);
  return chances[totals.indexOf(total)] ?? 0;
}

test.each(reference)("$expr has the odds that Icepool gives", ({ expr, mean, p }) => {
  const solved = odds(expr);
  const found = new Map(solved.totals.map((total, i) => [String(total), solved.chances[i]]));
  const gaps = [...found.keys(), ...Object.keys(p)].map((total) => Math.abs((found.get(total) ?? 0) - (p[total] ?? 0)));
  expect(Math.max(...gaps)).toBeLessThan(1e-11);
  expect(Math.min(...solved.chances)).toBeGreaterThan(0);
  expect(solved.mean).toBeCloseTo(mean, 9);
  expect(solved.omitted).toBeLessThan(1e-13);
  expect(solved.chances.reduce((sum, chance) => sum + chance, solved.omitted)).toBeCloseTo(1, 13);
});

test.each([
  ["2d20k1", 13.825],
  ["6d4xo4", 18.75],
  ["1d20cs<=(10+5)", 0.75],
  ["1d6!!", 4.2],
  ["1d6!p", 4],
  ["(2d4)d8", 22.5],
  ["(d6!)d6", 14.7],
  ["d6! * d6!", 17.64],
  ["1000d6", 3500],
  ["10000d6", 35_000],
  ["1000d6!", 4200],
  ["d100 * d100 * d100", 50.5 ** 3],
  ["d100000", 50_000.5],
  ["100dF", 0],
  ["let a = d6 in a * a", 91 / 6],
  ["let a = 100d6 in a - a", 0],
  [`let a = d6 in ${"let a = a + d6 in ".repeat(15)}a`, 56],
])("the mean of %s is %d", (text, mean) => {
  expect(Math.abs(odds(text).mean - mean)).toBeLessThanOrEqual(mean * 1e-13);
});

test("the highest and the lowest of a large pool have means that add up to the whole", () => {
  expect(odds("100d10kh50").mean + odds("100d10kl50").mean).toBeCloseTo(550, 9);
  expect(odds("20d10!kh5").mean + odds("20d10!dh5").mean).toBeCloseTo((20 * 55) / 9, 9);
  expect(odds("10d10!!kh5").mean + odds("10d10!!kl5").mean).toBeCloseTo((10 * 55) / 9, 9);
});

test.each([
  ["100d6", 600, 6 ** -100],
  ["100d6", 599, 100 * 6 ** -100],
  ["100d100", 10_000, 1e-200],
  ["50d20kh10", 10, 20 ** -50],
  ["30d6! + 5", 35, 6 ** -30],
  ["d10!", 125, 1e-13],
  ["100d6 >= 600", 1, 6 ** -100],
])("the chance that %s is %d keeps its digits, though it is tiny", (text, total, chance) => {
  expect(chanceOf(text, total) / chance).toBeCloseTo(1, 6);
});

test("an endless tail reports what was cut, and a finite one cuts nothing", () => {
  const { totals, omitted } = odds("d2!");
  expect(omitted / 0.5 ** totals.length).toBeCloseTo(1, 5);
  expect(odds("100d6").omitted).toBe(0);
});

test("fractions that are equal are one total", () => {
  expect(odds("d3 / 10 + d3 / 10").totals).toEqual([0.2, 0.3, 0.4, 0.5, 0.6]);
});

test("dividing by zero is an error if it can happen at all, and only then", () => {
  expect(() => odds("6 / (d100 - 1)")).toThrow(/divides by zero/);
  expect(odds("let a = d3 - 1 in if a = 0 then 0 else 6 / a").mean).toBe(3);
});

test.each([
  "10000d1000000",
  "1000d100kh500",
  "d1000000 * d1000000",
  "let a = d999 in let b = d999 in a * d999 + a * b",
])("%s is too costly to solve", (text) => {
  expect(() => odds(text)).toThrow(TooCostly);
});

test("an estimate says that it is one, and lies near the truth", () => {
  const { mean, estimatedFrom = 0 } = estimate("10000d1000");
  expect(Math.abs(mean - 5_005_000)).toBeLessThan((4 * 28_868) / Math.sqrt(estimatedFrom));
  expect(estimatedFrom).toBeGreaterThan(100);
  expect(odds("d6").estimatedFrom).toBeUndefined();
});
