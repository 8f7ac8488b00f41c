import fc from "fast-check";
import { expect, test } from "vitest";
import { listedDice, seededDice, trayOf } from "../../src/formula/dice/dice.ts";
import { FormulaError } from "../../src/formula/error.ts";
import { frameFor, readFormula } from "../../src/formula/formula.ts";
import { compile } from "../../src/formula/run/compile.ts";
import { roll } from "../../src/formula/run/roll.ts";
import { odds } from "../../src/odds/odds.ts";
import { everyRoll } from "./brute-force.ts";
import { endlessPool, finitePool, formula } from "./formulas.ts";

const scale = Number(process.env.RULEWRIGHT_PROPERTY_RUNS ?? 1);

/** Generated text may divide by zero or never end. Such a refusal is a result like any other. */
function attempt<T>(work: () => T): T | "refused" {
  try {
    return work();
  } catch (error) {
    if (error instanceof FormulaError && /by zero|never end|negative|whole/.test(error.message)) return "refused";
    throw error;
  }
}

function expectSolved(text: string, limits = {}) {
  const read = attempt(() => readFormula(text));
  fc.pre(read !== "refused");
  const run = compile(read.node);
  const found = attempt(() => everyRoll((dice) => run(frameFor(read, trayOf(dice))), limits));
  fc.pre(found !== undefined);
  const solved = attempt(() => odds(read));
  expect(solved === "refused").toBe(found === "refused");
  if (solved === "refused" || found === "refused") return;
  fc.pre(found.lost < 1e-3);
  if (found.lost === 0) expect(solved.totals).toEqual([...found.chances.keys()].sort((a, b) => a - b));
  const excess = solved.totals.map((total, i) => solved.chances[i] - (found.chances.get(total) ?? 0));
  expect(Math.min(...excess)).toBeGreaterThan(-1e-12);
  expect(excess.reduce((sum, each) => sum + each)).toBeCloseTo(found.lost, 11);
}

test("the solver equals brute force on pools with any modifiers in any order", () => {
  fc.assert(
    fc.property(finitePool, (text) => expectSolved(text)),
    { seed: 1, numRuns: 400 * scale },
  );
});

test("on endless pools the solver differs from brute force only by the rolls that brute force gave up", () => {
  fc.assert(
    fc.property(endlessPool, (text) => expectSolved(text, { least: 1e-6, most: 6000 })),
    { seed: 2, numRuns: 120 * scale },
  );
});

test("the solver equals brute force on formulas with names, conditions, groups and rolled counts", () => {
  fc.assert(
    fc.property(formula, (text) => expectSolved(text, { most: 4000 })),
    { seed: 3, numRuns: 150 * scale },
  );
});

test("the compiled form uses exactly the faces of a traced roll, and gives the same total", () => {
  const agrees = (text: string, seed: number) => {
    const rolled = attempt(() => roll(text, seededDice(seed)));
    fc.pre(rolled !== "refused");
    const [read, dice] = [readFormula(text), listedDice(rolled.dice)];
    expect(compile(read.node)(frameFor(read, trayOf(dice)))).toBe(rolled.total);
    expect(rolled.term.value).toBe(rolled.total);
    expect(rolled.working).not.toMatch(/undefined|NaN/);
    dice.finish();
  };
  fc.assert(fc.property(fc.oneof(finitePool, endlessPool, formula), fc.nat(), agrees), {
    seed: 4,
    numRuns: 1500 * scale,
  });
});

test("the notation that a roll shows is read as the same pool", () => {
  const same = (text: string, seed: number) => {
    const rolled = attempt(() => roll(text, seededDice(seed)));
    fc.pre(rolled !== "refused");
    expect(roll(rolled.term.notation, listedDice(rolled.dice)).term).toEqual(rolled.term);
  };
  fc.assert(fc.property(fc.oneof(finitePool, endlessPool), fc.nat(), same), { seed: 5, numRuns: 500 * scale });
});

test("any text at all is either rolled or refused with a place in it", () => {
  const pieces = [...'dDF%!xkhlrop()[]{},.+-*/<>=#" 0129', "min", "if ", " then ", "let ", " in ", "cs", "−", "😀"];
  const typed = fc.array(fc.constantFrom(...pieces, "2d6", "d4"), { maxLength: 9 }).map((found) => found.join(""));
  const handled = (text: string) => {
    try {
      return Number.isFinite(roll(text, seededDice(1)).total);
    } catch (error) {
      return error instanceof FormulaError && error.at >= 0 && error.at <= text.length;
    }
  };
  fc.assert(fc.property(typed, handled), { seed: 6, numRuns: 4000 * scale });
});
