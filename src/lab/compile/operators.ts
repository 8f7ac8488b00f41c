/** Arithmetic on pieces of code. It works out what is known, and uses plain operators wherever they are exact. */

import type { MathName } from "../../formula/check/tree.ts";
import { FormulaError } from "../../formula/error.ts";
import * as exact from "../../formula/run/arithmetic.ts";
import type { Comparison } from "../../formula/syntax/syntax.ts";
import { type Code, constant, flag, GIVE_UP, INT, isSomething, js, not, ranged, widest } from "./code.ts";

const SAFE = Number.MAX_SAFE_INTEGER;

/** A formula that cannot be worked out is an error only if the fight comes to it. */
function folded(operands: readonly Code[], work: (...values: number[]) => number | boolean): Code | undefined {
  if (operands.some(({ value }) => value === undefined)) return undefined;
  try {
    return constant(Number(work(...operands.map(({ value }) => value as number))));
  } catch (error) {
    if (error instanceof FormulaError) return GIVE_UP;
    throw error;
  }
}

/** `plain` if it is exact for these operands, and otherwise `careful`. */
function arithmetic(left: Code, right: Code, limit: number, plain: Code, careful: Code): Code {
  const isWhole = left.isWhole && right.isWhole;
  return ranged(isWhole && limit <= SAFE ? plain : careful, { isWhole, limit: Math.min(limit, SAFE) });
}

export function plus(left: Code, right: Code): Code {
  if (right.value === 0 && left.isWhole) return left;
  if (left.value === 0 && right.isWhole) return right;
  const limit = left.limit + right.limit;
  return (
    folded([left, right], exact.add) ??
    arithmetic(left, right, limit, js`(${left}+${right})`, js`add(${left},${right})`)
  );
}

export function negative(of: Code): Code {
  return folded([of], (value) => 0 - value) ?? ranged(js`(0-${of})`, of);
}

export function minus(left: Code, right: Code): Code {
  if (right.value !== undefined) return plus(left, negative(right));
  return arithmetic(left, right, left.limit + right.limit, js`(${left}-${right})`, js`add(${left},0-${right})`);
}

export function times(left: Code, right: Code): Code {
  const limit = Math.min(left.limit, SAFE) * Math.min(right.limit, SAFE);
  const [plain, careful] = [js`(${left}*${right}+0)`, js`multiply(${left},${right})`];
  return folded([left, right], exact.multiply) ?? arithmetic(left, right, limit, plain, careful);
}

export function over(left: Code, right: Code): Code {
  const isPlain =
    left.isWhole && left.limit <= INT.limit && right.isWhole && Boolean(right.value) && right.limit < INT.limit;
  const quotient = isPlain ? js`(${left}/${right})` : js`divide(${left},${right},0)`;
  const limit = right.isWhole ? left.limit : SAFE;
  return folded([left, right], (a, b) => exact.divide(a, b, 0)) ?? ranged(quotient, { isWhole: false, limit });
}

const COMPARISONS: Record<Comparison, (left: Code, right: Code) => Code> = {
  "=": (left, right) => js`${left}===${right}`,
  "!=": (left, right) => js`${left}!==${right}`,
  "<": (left, right) => js`${left}<${right}`,
  "<=": (left, right) => js`${left}<=${right}`,
  ">": (left, right) => js`${left}>${right}`,
  ">=": (left, right) => js`${left}>=${right}`,
};

export function compared(left: Code, op: Comparison, right: Code): Code {
  if (op === "=" && right.value === 0) return not(left);
  if (op === "!=" && right.value === 0) return isSomething(left);
  return folded([left, right], (a, b) => exact.compare(op, a, b)) ?? flag(COMPARISONS[op](left, right));
}

const FUNCTIONS: Record<Exclude<MathName, "number">, Code> = {
  floor: js`Math.floor`,
  ceil: js`Math.ceil`,
  round: js`Math.round`,
  abs: js`Math.abs`,
  min: js`Math.min`,
  max: js`Math.max`,
};

export function math(name: MathName, ...args: readonly Code[]): Code {
  const [range, rounds] = [widest(args), name === "floor" || name === "ceil" || name === "round"];
  if (name === "number" || (rounds && range.isWhole)) return args[0] as Code;
  const result = rounds ? { isWhole: true, limit: Math.ceil(range.limit) } : range;
  return folded(args, (...values) => exact.applyMath(name, values)) ?? ranged(js`${FUNCTIONS[name]}(${args})`, result);
}
