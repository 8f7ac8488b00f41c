export { listedDice, seededDice } from "./formula/dice.ts";
export { FormulaError } from "./formula/error.ts";
export { type Formula, readFormula } from "./formula/formula.ts";
export { type Roll, roll } from "./formula/roll.ts";
export { TooCostly } from "./odds/effort.ts";
export { estimate, type Odds, odds } from "./odds/odds.ts";
