import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { cli } from "../../scripts/launch.mjs";

const rulewright = (...args: string[]) => spawnSync(process.execPath, [cli, ...args], { encoding: "utf8" });
const json = (...args: string[]) =>
  rulewright(...args, "--json")
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("roll shows the working and how the formula was read", () => {
  const { stdout } = rulewright("roll", "4d6k3", "--dice", "5,1,4,6");
  expect(stdout).toBe("4d6kh3 [5, (1), 4, 6] = 15\nRead as: 4d6, keep the highest 3\n");
});

test("roll takes a formula in several words, even one that starts with a minus sign", () => {
  expect(json("roll", "-1d4", "+", "2dF", "--dice", "3,-1,0")).toMatchObject([{ total: -4, dice: [3, -1, 0] }]);
});

test("a seed repeats a roll", () => {
  const [first] = json("roll", "20d20", "--seed", "7");
  expect(first.dice).toHaveLength(20);
  expect(json("roll", "20d20", "--seed", "7")).toEqual([first]);
});

test("a game's own die can be rolled and solved", () => {
  const game = ["open_d10", "--game", "alea-iacta-est"];
  expect(json("roll", ...game, "--dice", "10,10,3")).toMatchObject([{ total: 23 }]);
  expect(json("odds", ...game)).toMatchObject([{ p: { "-9": 0.01, 5: 0.1, 23: 0.001 } }]);
});

test("odds prints a line of JSON for each formula", () => {
  const [plain, endless] = json("odds", "1d4-2", "1d6!");
  expect(plain).toMatchObject({ formula: "1d4-2", mean: 0.5, omitted: 0 });
  expect(plain.p).toEqual({ "-1": 0.25, 0: 0.25, 1: 0.25, 2: 0.25 });
  expect(endless.mean).toBe(4.2);
  expect(endless.omitted).toBeGreaterThan(0);
});

test("odds draws a histogram with fractions, and compares formulas", () => {
  const { stdout } = rulewright("odds", "2d6", "7", "--at-least");
  expect(stdout).toMatch(/^ +7 +58\.33% +7\/12 +█{25}/m);
  expect(stdout).toContain("2d6 against 7: higher 41.67%, equal 16.67%, lower 41.67%");
});

test("an estimate is given only on request, and is marked", () => {
  expect(rulewright("odds", "10000d1000")).toMatchObject({ status: 2, stderr: expect.stringContaining("--estimate") });
  const [rough, exact] = json("odds", "10000d1000", "d6", "--estimate");
  expect([rough.estimatedFrom > 0, exact.estimatedFrom]).toEqual([true, undefined]);
});

test.each([
  [["roll", "2d6 + * 3"], "2d6 + * 3\n      ^\nColumn 7:"],
  [["roll", "d6", "--dice", "1,2"], "Too many dice"],
  [["roll", "d6", "--sed", "1"], "no option --sed"],
  [["odds", "d6", "1/(d2-1)"], "divides by zero"],
])("%j ends with status 2, the cause, and nothing else", (args, cause) => {
  const { status, stdout, stderr } = rulewright(...args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});
