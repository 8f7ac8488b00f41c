import { FormulaError } from "./error.ts";

export const LIMITS = {
  /** Characters in one formula. */
  length: 2_000,
  /** Parentheses, calls and conditions inside one another. */
  nesting: 100,
  /** Lists gone through inside one another. */
  lists: 2,
  /** Dice in one term, before any explode. */
  dice: 10_000,
  /** Dice in one roll, explosions and rerolls included. */
  draws: 100_000,
  sides: 1_000_000,
} as const;

export function pastLimit(what: string, limit: number, unit: string, at: number): FormulaError {
  return new FormulaError(`${what}: the limit is ${limit.toLocaleString("en-US")} ${unit}.`, at);
}

export function tooManyDraws(at: number): FormulaError {
  return pastLimit("This rolls too many dice", LIMITS.draws, "dice in one roll, explosions and rerolls included", at);
}
