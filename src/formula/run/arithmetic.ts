/**
 * The arithmetic that every reading of a formula shares.
 *
 * Division is exact, though numbers are doubles: after each step, a result that is not whole is replaced by the
 * simplest fraction within that step's rounding error. So `0.1 + 0.2` equals `0.3`, and `floor(1 / 49 * 49)` is 1.
 */

import type { MathName } from "../check/tree.ts";
import { FormulaError } from "../error.ts";
import type { Comparison, Operator } from "../syntax/syntax.ts";
import type { LookupTable, Value } from "../value.ts";

export function add(left: number, right: number): number {
  const sum = left + right;
  return (sum | 0) === sum ? sum | 0 : tidy(sum, Math.abs(left) + Math.abs(right));
}

export function multiply(left: number, right: number): number {
  const product = left * right;
  return (product | 0) === product ? product | 0 : tidy(product, Math.abs(product));
}

export function divide(left: number, right: number, at: number): number {
  if (right === 0) throw new FormulaError("This divides by zero.", at);
  const quotient = left / right;
  return (left | 0) === left && (right | 0) === right ? quotient + 0 : tidy(quotient, Math.abs(quotient));
}

function tidy(value: number, scale: number): number {
  if (Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    throw new FormulaError("The result is too large: the limit is 9,007,199,254,740,991.");
  }
  if (Number.isInteger(value * 1024)) return value + 0;
  const fraction = simplestFraction(value, scale * 2 * Number.EPSILON, 1e7);
  return fraction === undefined ? value : fraction[0] / fraction[1] + 0;
}

/** The first convergent of the continued fraction of `value` within `error` of it, as numerator and denominator. */
export function simplestFraction(value: number, error: number, largest: number): [number, number] | undefined {
  let [top, bottom, lastTop, lastBottom] = [Math.floor(value), 1, 1, 0];
  for (let rest = value - top; bottom <= largest; ) {
    if (Math.abs(top / bottom - value) <= error) return [top, bottom];
    const whole = Math.floor(1 / rest);
    rest = 1 / rest - whole;
    [top, bottom, lastTop, lastBottom] = [whole * top + lastTop, whole * bottom + lastBottom, top, bottom];
  }
  return undefined;
}

export function compare(op: Comparison, left: Value, right: Value): boolean {
  switch (op) {
    case "=":
      return left === right;
    case "!=":
      return left !== right;
    case "<":
      return (left as number) < (right as number);
    case "<=":
      return (left as number) <= (right as number);
    case ">":
      return (left as number) > (right as number);
    case ">=":
      return (left as number) >= (right as number);
  }
}

export function operate(op: Exclude<Operator, "and" | "or">, left: Value, right: Value, at: number): number | boolean {
  switch (op) {
    case "+":
      return add(left as number, right as number);
    case "-":
      return add(left as number, -(right as number));
    case "*":
      return multiply(left as number, right as number);
    case "/":
      return divide(left as number, right as number, at);
    default:
      return compare(op, left, right);
  }
}

/** Adding 0 turns -0 into 0. */
export const ONE_ARGUMENT: Readonly<Record<Exclude<MathName, "min" | "max">, (value: number) => number>> = {
  floor: Math.floor,
  ceil: (value) => Math.ceil(value) + 0,
  round: (value) => Math.round(value) + 0,
  abs: Math.abs,
  number: Number,
};

export function applyMath(name: MathName, args: readonly Value[]): number {
  return name === "min" || name === "max" ? Math[name](...(args as number[])) : ONE_ARGUMENT[name](args[0] as number);
}

export function lookUp(table: LookupTable, key: Value): number | string {
  const found = table.find(key as number | string);
  if (found === undefined) throw new FormulaError(`The table "${table.name}" has no row for ${String(key)}.`);
  return found;
}
