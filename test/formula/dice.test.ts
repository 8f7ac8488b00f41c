import { expect, test, vi } from "vitest";
import { listedDice, secureDice, seededDice } from "../../src/formula/dice/dice.ts";
import { roll } from "../../src/formula/run/roll.ts";

/** How many standard deviations the chi-squared statistic of some faces lies from that of fair dice. */
function unfairness(draw: (index: number) => number, sides: number, draws: number) {
  const counts = Array(sides).fill(0);
  for (let i = 0; i < draws; i++) counts[draw(i) - 1]++;
  expect(counts).toHaveLength(sides);
  const squares = counts.reduce((sum, count) => sum + (count - draws / sides) ** 2 / (draws / sides), 0);
  return Math.abs(squares - (sides - 1)) / Math.sqrt(2 * (sides - 1));
}

test.each([2, 6, 20, 100, 1000, 3000])("a seeded d%i is fair", (sides) => {
  const dice = seededDice(sides);
  expect(unfairness(() => dice.draw(sides), sides, 300_000)).toBeLessThan(4);
});

test("one die says nothing of the next, nor a seed or stream of its neighbor", () => {
  const dice = seededDice(7);
  const pair = (first: number, second: number) => (first - 1) * 6 + second;
  const seeds = (i: number) => pair(seededDice(2 * i).draw(6), seededDice(2 * i + 1).draw(6));
  const streams = (i: number) => pair(seededDice(1, 2 * i).draw(6), seededDice(1, 2 * i + 1).draw(6));
  for (const draw of [() => pair(dice.draw(6), dice.draw(6)), seeds, streams]) {
    expect(unfairness(draw, 36, 36_000)).toBeLessThan(4);
  }
});

test.each([6, 20, 1000])("fed every pattern of bits once, a secure d%i shows each face equally often", (sides) => {
  let next = 0;
  const source = vi
    .spyOn(crypto, "getRandomValues")
    .mockImplementation((store) => store.set(store.map(() => next++)) ?? store);
  const [dice, each] = [secureDice(), Math.floor(65_536 / sides)];
  const counts = Array(sides).fill(0);
  for (let i = 0; i < each * sides; i++) counts[dice.draw(sides, null, "") - 1]++;
  source.mockRestore();
  expect(new Set(counts)).toEqual(new Set([each]));
});

test("a seed and a stream fix the dice, however they were reached", () => {
  const reused = seededDice(5, 1);
  reused.draw(6);
  reused.reseed(2);
  expect(roll("20d20", reused).dice).toEqual(roll("20d20", seededDice(5, 2)).dice);
  expect(roll("20d20", seededDice(5 + 2 ** 32)).dice).not.toEqual(roll("20d20", seededDice(5)).dice);
});

test("listed faces must be enough, possible and all used", () => {
  expect(() => roll("2d6", listedDice([1]))).toThrow(/Too few.*needs a d6/);
  expect(() => roll("2d6", listedDice([1, 7]))).toThrow("Die 2 cannot be 7: a d6 shows 1 to 6.");
  expect(() => roll("dF", listedDice([2]))).toThrow(/-1, 0 or 1/);
  const dice = listedDice([1, 2]);
  roll("d6", dice);
  expect(() => dice.finish()).toThrow(/Too many.*1 of the 2/);
});
