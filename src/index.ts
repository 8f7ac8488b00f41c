import { type Formula, readFormula as readInScope } from "./formula/formula.ts";

export { listedDice, seededDice } from "./formula/dice/dice.ts";
export { FormulaError } from "./formula/error.ts";
export type { Dice } from "./formula/run/frame.ts";
export { type Roll, roll } from "./formula/run/roll.ts";
export { estimate, type Odds, odds } from "./odds/odds.ts";
export { TooCostly } from "./odds/solve/effort.ts";
export type { Formula };

/** Reads a formula once, to roll or solve any number of times. Throws a `FormulaError` if it cannot be read. */
export function readFormula(text: string): Formula {
  return readInScope(text);
}
