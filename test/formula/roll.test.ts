import { expect, test } from "vitest";
import { TOP_FACES } from "../../src/formula/dice/dice.ts";
import { SEVERAL_OWNERS } from "../../src/formula/explain/term.ts";
import { trace } from "../../src/formula/explain/trace.ts";
import { Frame } from "../../src/formula/run/frame.ts";
import { NUMBER } from "../../src/formula/value.ts";
import { listedDice, roll, seededDice } from "../../src/index.ts";

function rollWith(text: string, faces: number[]) {
  const dice = listedDice(faces);
  const rolled = roll(text, dice);
  dice.finish();
  expect(rolled.dice).toEqual(faces);
  return rolled;
}

test.each<[string, number[], number]>([
  ["3D6", [1, 2, 6], 9],
  ["d%", [100], 100],
  ["4dF", [-1, 0, 1, 1], 1],
  ["0d6", [], 0],
  ["(2d4)d8", [1, 1, 8, 7], 15],
  ["1d(1d20)", [3, 2], 2],
  ["3d6kh4", [2, 3, 5], 10],
  ["4d6d1", [3, 1, 4, 5], 12],
  ["4d6dh", [3, 1, 4, 5], 8],
  ["4d6kh3kl1", [3, 1, 4, 5], 3],
  ["12d12kl2", [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1], 3],
  ["2d6kh1!", [6, 6, 6, 2], 14],
  ["2d6!kh1", [6, 2, 3], 6],
  ["2d6!!kh1", [6, 2, 3], 9],
  ["1d6x", [6, 6, 1], 13],
  ["1d6!5", [5, 6], 11],
  ["1d6!=5", [5, 6], 11],
  ["1d6!5!6", [6, 5, 1], 12],
  ["2d6xo", [6, 1, 6], 13],
  ["1d6!p", [6, 6, 1], 11],
  ["2d6ro<=2", [1, 4, 2], 6],
  ["1d6r", [1, 1, 2], 2],
  ["1d6r1r2", [2, 1, 3], 3],
  ["3d6mi2ma5", [1, 3, 6], 10],
  ["3d10>8", [8, 9, 10], 2],
  ["3d10>=8f<=1", [1, 1, 9], -1],
  ["2d10!>=10>=8", [10, 3, 8], 2],
  ["1d20cs<=(10+5)", [15], 1],
  ["2d6>=5", [4, 4], 0],
  ["2d6 >= 5", [4, 4], 1],
  ["{2d6, 1d8}kl1", [3, 4, 5], 5],
  ["{2d6, 1d8}>=6", [3, 4, 5], 1],
  ["1d20+-5", [1], -4],
  ["4d20 / 4", [17, 4, 18, 16], 13.75],
  ["round(-5 / 2) + round(5 / 2)", [], 1],
  ["floor(1 / 49 * 49)", [], 1],
  ["0.1 + 0.2", [], 0.3],
  ["floor(0.29 * 100)", [], 29],
  ["-3 * 0", [], 0],
  ["let a = d6 in a * a", [5], 25],
  ["if d2 = 1 then d6 else d8 + d8", [1, 4], 4],
  ["d2 = 1 or d6 = 1", [1], 1],
  ["3d6kh(d2)", [6, 5, 4, 2], 11],
])("%s with faces %j is %d", (text, faces, total) => {
  expect(rollWith(text, faces).total).toBe(total);
});

test.each<[string, number[], string]>([
  ["4d6kh3 + 2", [5, 1, 4, 6], "4d6kh3 [5, (1), 4, 6] + 2"],
  ["2d6!!", [6, 2, 3], "2d6!! [6!+3, 2]"],
  ["2d6min3", [1, 5], "2d6min3 [1→3, 5]"],
  ["3d10>=8f1", [9, 1, 5], "3d10>=8f1 [9✓, 1✗, 5]"],
  ["2d6[fire] + 3[rage] + 0[luck]", [1, 2], "fire (2d6 [1, 2]) + rage 3"],
  ["10 - (d4 - 1) * 2", [3], "10 - (d4 [3] - 1) × 2"],
  ["{d8, d6}kh1", [3, 5], "{(d8 [3]), d6 [5]}kh1"],
  ["(d2)d6", [1, 4], "(d2 [1] → d6 [4])"],
  ["let a = d20 in if a > 10 then 5 else 0", [14], "d20 [14] → 5"],
])("the working of %s with faces %j is %j", (text, faces, working) => {
  expect(rollWith(text, faces).working).toBe(working);
});

test("a trailing comment is kept apart", () => {
  expect(rollWith("d6 # at the door, 2d6", [4])).toMatchObject({ total: 4, comment: "at the door, 2d6" });
});

test.each([
  ["d6 / (d1 - 1)", /divides by zero/],
  ["(d1 - 2)d6", /negative number of dice/],
  ["(d1 / 2)d6", /must be whole/],
  ["d(d1)!", /never end/],
  ["(d1 + 10000)d6", /10,000 dice/],
  ["10000d1000!>1", /100,000 dice/],
  [Array(11).fill("10000d6").join("+"), /100,000 dice/],
  ["9999999999 * 9999999999", /too large/],
])("rolling %s is refused", (text, message) => {
  expect(() => roll(text, seededDice(1))).toThrow(message);
});

test("names that each use the last one three times do not triple the working", () => {
  const rolled = rollWith(`let a = d6 in ${"let a = a + a - a in ".repeat(60)}a`, [4]);
  expect(rolled.total).toBe(4);
  expect(rolled.working).toContain("d6 [4]");
  expect(JSON.stringify(rolled.term).length).toBeLessThan(200_000);
});

test.each([
  [["ana", "ana"], "ana"],
  [["ana", "bo"], SEVERAL_OWNERS],
])("a name too large to repeat, made of the numbers of %j, is owned by %j", (owners, owner) => {
  const frame = new Frame(TOP_FACES, null, [2]);
  frame.terms = [{ value: 2, op: "+", parts: [...owners.map((id) => ({ value: 1, owner: id })), roll("5000d1").term] }];
  expect(trace({ kind: "local", type: NUMBER, index: 0, label: "sum" }, frame).term).toEqual({
    value: 2,
    label: "sum",
    owner,
  });
});
