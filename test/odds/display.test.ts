import { expect, test } from "vitest";
import { bandLabel, bandsOf } from "../../src/odds/bands.ts";
import { csvOf, oddsCsv } from "../../src/odds/csv.ts";
import { odds } from "../../src/odds/odds.ts";
import { finePercent } from "../../src/odds/percent.ts";
import { versus } from "../../src/odds/solve/distribution.ts";
import { commonDenominator, fractionOf } from "../../src/odds/statistics.ts";
import { summaryOf } from "../../src/odds/summary.ts";

test("small cases have a denominator, and large or endless ones have none", () => {
  const ways = ["2d6", "4d6kh3", "d6ro1", "5", "20d6", "d6!", "d10!"].map((text) => commonDenominator(odds(text)));
  expect(ways).toEqual([36, 1296, 36, 1, undefined, undefined, undefined]);
  expect([fractionOf(6 / 36, 36), fractionOf(1, 36), fractionOf(0, 36)]).toEqual(["1/6", "1", "0"]);
});

test("a d20 has the spread and percentiles of a uniform die", () => {
  const { deviation, percentiles } = summaryOf(odds("d20"));
  expect(deviation).toBeCloseTo(Math.sqrt(399 / 12), 12);
  expect(percentiles).toEqual([1, 5, 10, 15, 19]);
});

test("a d8 beats a d6 in 27 of 48 ways and ties in 6", () => {
  const { wins, ties, losses } = versus(odds("d8"), odds("d6"));
  expect([wins, ties, losses].map((chance) => Number((chance * 48).toFixed(9)))).toEqual([27, 6, 15]);
});

test("many totals are shown in round ranges", () => {
  const { bands } = bandsOf([odds("d1000")], "at least", 10);
  expect(bands.slice(0, 2).map(bandLabel)).toEqual(["1 to 100", "101 to 200"]);
  expect(bands[1].chances[0]).toBeCloseTo(0.9, 12);
});

test.each(["100d100", "d1000 / 7", "d100 * d100 - 5000", "d500 / 100", "d6!"])(
  "the bands of %s count each total once",
  (text) => {
    const { bands, outside } = bandsOf([odds(text)], "exactly", 50);
    expect(bands.length).toBeLessThanOrEqual(52);
    expect(bands.reduce((sum, { chances }) => sum + chances[0], outside)).toBeCloseTo(1, 11);
  },
);

test("a chance never rounds to impossible or certain", () => {
  expect([0, 1e-9, 0.00012, 0.65, 0.999999, 1].map(finePercent)).toEqual([
    "0%",
    "<0.0001%",
    "0.012%",
    "65.00%",
    ">99.99%",
    "100%",
  ]);
});

test("CSV lines totals up, and keeps text from running as a formula", () => {
  expect(oddsCsv([odds("d2"), odds("max(d2, 2)")], "at most")).toBe('at most,d2,"max(d2, 2)"\r\n1,0.5,0\r\n2,1,1\r\n');
  expect(csvOf([["-d4", '="a"', -1]])).toBe(`'-d4,"'=""a""",-1\r\n`);
});
