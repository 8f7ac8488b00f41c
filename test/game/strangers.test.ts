import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { diskReader } from "../../src/files/disk.ts";
import { FormulaError } from "../../src/formula/error.ts";
import { readFormula } from "../../src/formula/formula.ts";
import { describeProblem } from "../../src/game/document/problem.ts";
import { freeScope } from "../../src/game/load/game.ts";
import { loadActor } from "../../src/rules/state/load.ts";
import { saveActor } from "../../src/rules/state/save.ts";
import { actorFrom, gameFrom, sheetValue, tryGame } from "../support/games.ts";

const lines = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join("\n");
const source = (id) => readFileSync(diskReader.locate(id, undefined), "utf8");

test.each([
  ["a huge file", `text: ${"x".repeat(2_000_000)}`, "limit of 2,000,000 characters"],
  ["deep brackets", `text: ${"[".repeat(100_000)}`, "nests deeper than the limit of 50"],
  ["deep indentation", lines(200, (i) => `${" ".repeat(i)}a:`), "nests deeper than the limit of 50"],
  [
    "aliases that multiply",
    `a0: &a0 [x]\n${lines(30, (i) => `a${i + 1}: &a${i + 1} [*a${i}, *a${i}]`)}`,
    /limit of (200,000 values|50)/,
  ],
  ["an alias inside itself", "a: &a [*a]", "nests deeper than the limit of 50"],
  [
    "a long chain of values",
    `values:\n${lines(400, (i) => `  v${i}: v${i + 1}`)}\n  v400: 1`,
    "limited to a chain of 100",
  ],
  ["dice that double", `dice:\n  x0: d6\n${lines(16, (i) => `  x${i + 1}: x${i} + x${i}`)}`, "limit of 20000 formulas"],
  [
    "procedures that double",
    `procedures:\n  p0: { steps: [say: a] }\n${lines(16, (i) => `  p${i + 1}: { steps: [do: p${i}, do: p${i}, do: p${i}] }`)}`,
    "limit of 20000 formulas",
  ],
  [
    "a roll of endless names",
    `dice:\n  x:\n    roll:\n${lines(5000, (i) => `      n${i}: 1`)}`,
    "limited to 100 names",
  ],
  ["too many dice", "dice: { x: 99999999d6 }", "10,000"],
  [
    "lists in lists in lists",
    "groups: { g: { entries: [A] } }\nvalues:\n  v: sum(sum(count(g) for g) for g)",
    "the limit is 2 lists",
  ],
  ["a file that includes itself", "include: game.yaml", "already part of this game"],
  ["a game that extends itself", "extends: game.yaml", "already part of this game"],
])("%s is refused, with the limit named", (_, text, limit) => {
  expect(tryGame(`name: Test\n${text}`).problems.map(describeProblem).join("\n")).toMatch(limit);
});

test("formulas that multiply one another stop at the limit on work", () => {
  const game = gameFrom(`name: Test
groups:
  g:
    values: { v: sum(count(g) for g) }
    entries: [${Array.from({ length: 900 }, (_, i) => `e${i}`)}]
values: { all: sum(v for g) }`);
  expect(() => sheetValue(actorFrom(game, {}), "all")).toThrow("the limit is 5,000,000 steps");
});

test("__proto__ and constructor are only names", () => {
  const game = gameFrom(`name: Test
options: { constructor: 2 }
fields: { __proto__: number }
groups: { toString: { open: yes, fields: { valueOf: number } } }
values: { hasOwnProperty: __proto__ * constructor + sum(valueOf for toString) }`);
  const data = JSON.parse('{ "name": "A", "__proto__": 5, "toString": { "__proto__": { "valueOf": 1 } } }');
  const actor = loadActor(game, "a", saveActor(actorFrom(game, data)));
  expect(sheetValue(actor, "hasOwnProperty")).toBe(11);
  expect({}.valueOf).toBe(Object.prototype.valueOf);
});

const SCRAPS = [
  ...":-[]{},#&*!|>\"'()=.\n\t ",
  "",
  "d6",
  "if",
  "self",
  "steps:",
  "nothing",
  "__proto__",
  "1e999",
  "\n  ",
  "[a, [b]]",
  "{ a: {} }",
];

test.each(["lamplighters", "barrow-road"])("%s, broken at random, loads or gives located problems", (id) => {
  const words = source(id).split("\nexamples:")[0].split(/(\w+)/);
  const edit = fc.tuple(fc.nat(words.length - 1), fc.oneof(fc.constantFrom(...SCRAPS), fc.constantFrom(...words)));
  fc.assert(
    fc.property(fc.array(fc.noBias(edit), { minLength: 1, maxLength: 4 }), (edits) => {
      const result = tryGame(edits.reduce((text, [at, scrap]) => text.with(at, scrap), words).join(""));
      if (result.ok) for (const { data } of result.value.characters) saveActor(loadActor(result.value, "a", data));
      else expect(result.problems.filter(({ at }) => !(at?.line >= 1 && at?.column >= 1))).toEqual([]);
    }),
    { seed: 7, numRuns: Number(process.env.FUZZ_RUNS ?? 100) },
  );
});

test("any jumble of a game's words is a formula or an error with a place in it", () => {
  const game = gameFrom(source("lamplighters"));
  const words =
    'Hand skills gear stress self rank sum first base maximum for where in if then else let not and nothing d6 2 ( ) , . = < + - ! { } "x"'.split(
      " ",
    );
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...words), { maxLength: 9 }), (parts) => {
      const text = parts.join(" ");
      try {
        readFormula(text, freeScope(game));
      } catch (error) {
        expect(error).toBeInstanceOf(FormulaError);
        expect(error.at).toBeLessThanOrEqual(text.length);
      }
    }),
    { seed: 7, numRuns: 2000 },
  );
});
