import { expect, test } from "vitest";
import { gameWarnings } from "../../src/examples/content.ts";
import { listedDice } from "../../src/formula/dice/dice.ts";
import { readFormula } from "../../src/formula/formula.ts";
import { roll } from "../../src/formula/run/roll.ts";
import { looksLikeRoll } from "../../src/formula/typed/looks-like-roll.ts";
import { Misspelled, readTyped, typedSpelling } from "../../src/formula/typed/typed.ts";
import { odds } from "../../src/odds/odds.ts";
import { gameFrom } from "../support/games.ts";

function offersFor(text: string, read: (text: string) => unknown = readTyped): readonly string[] {
  try {
    read(text);
  } catch (error) {
    if (!(error instanceof Misspelled)) throw error;
    for (const offer of error.offers) expect(error.sentence).toContain(offer);
    return error.offers;
  }
  throw new Error(`${text} was accepted`);
}

test.each([
  ["[[2d8+1]]", "2d8+1"],
  ["[[1d4]]d6", "(1d4)d6"],
  ["[[2d6[fire]]]", "2d6[fire]"],
  ["/r 2d8", "2d8"],
  ["/roll d20+5 # 3d6x10 adv", "d20+5 # 3d6x10 adv"],
  ["!r 1d20+5 adv", "2d20kh1+5"],
  ["d20adv", "2d20kh1"],
  ["d20dis+3", "2d20kl1+3"],
  ["1d4 + 1d20 + 2 with advantage", "1d4 + 2d20kh1 + 2"],
  ["3d6-L", "3d6dl1"],
  ["4d6-H+1", "4d6dh1+1"],
  ["2W6", "2d6"],
  ["3T6+1", "3d6+1"],
  ["2k6", "2d6"],
  ["２ｄ６", "2d6"],
  ["2 d 6", "2d6"],
  ["d00", "d100"],
  ["(d6, d8)kh1", "{d6, d8}kh1"],
  ["output 2d8", "2d8"],
  ['output 3d6>=12 named "hit"', "3d6 >= 12 # hit"],
  ["[highest 2 of 3d8]", "3d8kh2"],
  ["output [lowest 1 of 2d20]+3", "2d20kl1+3"],
  ["[middle 1 of 3d20]", "3d20dl1dh1"],
  ["[highest of d6 and d8]", "max(d6, d8)"],
  ["[count {5,6} in 4d6]", "(4d6>=5)"],
  ["[explode d6]", "d6!"],
  ["2d{0..9}", "(2d10-2)"],
  ["4d6, drop the lowest", "4d6dl1"],
  ["best three of 4d6", "4d6kh3"],
  ["4d6 kh3", "4d6kh3"],
  ["4d6pl1", "4d6dl1"],
  ["d6e6", "d6!6"],
  ["8d6s", "8d6"],
  ["6d10 t8 f1", "6d10>=8f1"],
  ["2d6[x5] x 10", "2d6[x5]*10"],
  ["(2d6+1)x10", "(2d6+1)*10"],
])("%s is read as %s", (typed, ours) => {
  expect(readTyped(typed).text).toBe(ours);
});

test.each([
  ["3d6x10", "3d6*10", "3d6!10"],
  ["1d8X5+2", "1d8*5+2", "1d8!5+2"],
  ["3d6x1,000", "3d6*1000", "3d6!1000"],
  ["2d6x1d4", "2d6*1d4"],
  ["1d6+1 x 10", "(1d6+1)*10", "1d6+1*10"],
  ["3#2d6", "{2d6, 2d6, 2d6}", "2d6"],
  ["!rr 2 d20+5", "{d20+5, d20+5}", "d20+5"],
  ["2x3d6", "{3d6, 3d6}", "2*(3d6)"],
  ["{d6+d8}kh1", "{d6, d8}kh1"],
  ["{4d6}kh3", "4d6kh3"],
  ["2*{2d6+d8+2}kh2", "2*({d6, d6, d8}kh2+2)"],
  ["5+1d20>=15", "5+1d20 >= 15", "5+(1d20>=15)"],
  ["2+3d6>=12", "2+3d6 >= 12", "2+(3d6>=12)"],
  ["d6+d8>=7", "d6+d8 >= 7", "d6+(d8>=7)"],
  ["2d20kh1>=10+2", "2d20kh1 >= 10+2", "(2d20kh1>=10)+2"],
  ["2d4d6", "(2d4)d6", "2d4+d6"],
  ["2d8+1 fire", "2d8+1[fire]"],
  ["d20+5 d6", "d20+5d6", "d20+5 + d6"],
  ["1d20cs>19cf<2+4", "1d20+4"],
  ["/gmroll d20", "d20"],
  ["output 3d6/2", "floor(3d6/2)"],
  ["5k3", "5d10!!kh3", "5d3"],
  ["3D+2", "3d6+2"],
  ["7 (2d6)", "2d6"],
  ["d20+5 vs 15", "d20+5 >= 15", "d20+5 <= 15"],
  ["1d4-1 (minimum 1)", "max(1d4-1, 1)"],
  ["2d6 reroll 1s", "2d6ro1", "2d6rr1"],
  ["2d6 +", "2d6"],
])("%s is refused, with spellings that can be rolled", (typed, ...offers) => {
  expect(offersFor(typed)).toEqual(offers);
  for (const offer of offers) expect(readTyped(offer).text).toBe(offer);
});

test.each([
  ["1d8ro<2", "1d8ro<=2"],
  ["3d6!>5", "3d6!>=5"],
  ["1d20cs>18+4", "1d20+4"],
  ["3d6k2r1", "3d6rr1kh2"],
  ["1d8/1d10", "1d10"],
  ["d88", "d8*10 + d8"],
])("%s keeps its meaning, and its warning offers %s", (text, other) => {
  for (const formula of [readTyped(text), readFormula(text)]) {
    expect(formula).toMatchObject({ text, warnings: [expect.stringContaining(` ${other} `)] });
  }
});

test("a strict count is pointed out to whoever types it", () => {
  expect(readTyped("10d10>7").warnings).toEqual([expect.stringContaining("10d10>=7")]);
});

test.each([
  ["3d6x10", 10.5, "3d6*10"],
  ["3#2d6", 3, "{2d6, 2d6, 2d6}"],
  ["{d6+d8}kh1", 8, "{d6, d8}kh1"],
  ["5+1d20>=15", 5.3, "5+1d20 >= 15"],
])("the library keeps the meaning of %s, and warns", (text, mean, other) => {
  expect(odds(text)).toMatchObject({ mean: expect.closeTo(mean, 9), warnings: [expect.stringContaining(other)] });
});

test.each([
  "d6x",
  "d6x>=5",
  "3d6max5",
  "4d6d1",
  "6d10>=8+2",
  "d8>=5 + d6>=5",
  "(d20>=11)*2d6",
  "1d20+5>=15",
  "{d8!, d6!}kh1",
  "1d20cs<=(10+5)",
  "10 # the average of 3d6",
  "2d6[3d6x10]",
])("%s is left as it is, with no warning", (text) => {
  expect(readTyped(text)).toMatchObject({ text, warnings: [] });
});

test("a cell's remark becomes a label, unless it changes the roll", () => {
  const cell = (text: string) => typedSpelling(text, { labels: true });
  expect(cell("1d4 piercing")).toBe("1d4[piercing]");
  expect(cell("2W6 + Strength")).toBe("2d6 + Strength");
  expect(offersFor("1d6 per level", cell)).toEqual(["1d6[per level]"]);
});

test("a fault with no likely mend keeps its place, and a long formula is refused by the limit", () => {
  expect(() => readTyped("2d6q")).toThrow(expect.objectContaining({ at: 3, placed: true }));
  expect(() => readTyped("3d6x10+".repeat(300))).toThrow(/2,000 characters/);
});

test("what is plainly a roll is told from talk", () => {
  const rolls = ["[[2d8+1]]", "2d8+1 fire", "d20adv", "2W6", "(d6, d8)kh1", "output 2d8", "[highest 2 of 3d8]"];
  expect([...rolls, "3#2d6", "!r d20", "4d6, drop the lowest"].filter((text) => !looksLikeRoll(text))).toEqual([]);
  const talk = ["d20 is my favorite", "2d6, surely", "d20 anyone?", "I roll d20", "5k gold", "roll for it", "12"];
  expect(talk.filter(looksLikeRoll)).toEqual([]);
});

test("a d66 is tens and units, with both dice shown", () => {
  expect(roll("d66", listedDice([3, 5]))).toMatchObject({
    total: 35,
    dice: [3, 5],
    working: "d66 [3|5]",
    reading: "1d66 (a d6 for tens and a d6 for units)",
  });
  const faces = [1, 2, 3, 4, 5, 6];
  const { totals, chances, mean } = odds("d66");
  expect(totals).toEqual(faces.flatMap((tens) => faces.map((units) => tens * 10 + units)));
  for (const chance of chances) expect(chance).toBeCloseTo(1 / 36, 12);
  expect(mean).toBeCloseTo(38.5, 10);
});

test.each([
  ["2d66", [1, 2, 6, 3], 75],
  ["2d66kh1", [1, 6, 2, 1], 21],
  ["d666", [4, 1, 6], 416],
  ["d66!", [6, 6, 1, 2], 78],
  ["d66ro<=16", [1, 4, 5, 5], 55],
  ["d(66)", [60], 60],
  ["d660", [7], 7],
  ["maximum(2d66 + d666)", [], 798],
])("%s with %j is %i", (text, faces, total) => {
  const dice = listedDice(faces);
  expect(roll(text, dice).total).toBe(total);
  dice.finish();
});

test("modifiers treat a d66 as one die, and d(66) keeps its 66 sides", () => {
  const means = ["2d66", "d666", "d66!", "d66r<=16", "3d66>=61", "d(66)"].map((text) => odds(text).mean);
  expect(means).toEqual([77, 388.5, 39.6, 43.5, 0.5, 33.5].map((mean) => expect.closeTo(mean, 9)));
  expect(roll("d(66)", listedDice([9])).working).toBe("d(66) [9]");
  expect(readFormula("d66=20").warnings).toEqual([expect.stringMatching(/No face/)]);
});

test("a game file keeps the meaning of a formula that would mislead, and warns at its line", () => {
  const game = gameFrom("name: Small\ndice:\n  purse: { roll: 3d6x10 }\n  grade: { roll: 5+1d20>=15 }");
  expect(gameWarnings(game).map(({ message, at }) => [at.line, message])).toEqual([
    [3, expect.stringContaining("3d6*10")],
    [4, expect.stringContaining("5+1d20 >= 15")],
  ]);
});
