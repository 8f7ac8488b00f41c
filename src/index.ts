import { type Formula, readFormula as readInScope } from "./formula/formula.ts";

export { listedDice, seededDice } from "./formula/dice.ts";
export { FormulaError } from "./formula/error.ts";
export type { Dice } from "./formula/frame.ts";
export { type Roll, roll } from "./formula/roll.ts";
export { TooCostly } from "./odds/effort.ts";
export { estimate, type Odds, odds } from "./odds/odds.ts";
export type { Formula };

/** Reads a formula once, to roll or solve any number of times. Throws a `FormulaError` if it cannot be read. */
export function readFormula(text: string): Formula {
  return readInScope(text);
}
