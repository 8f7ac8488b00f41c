// The values that a formula might have. Every operation here errs on the side of too many, never too few.
import { compare, operate } from "../../formula/run/arithmetic.ts";
import type { Operator } from "../../formula/syntax/syntax.ts";
import type { Slot, Type } from "../../formula/value.ts";

export type Scalar = number | boolean | string;

/** A set is kept as a range once it has more members than this. */
const MOST_VALUES = 300;
const MOST_PAIRS = 5_000;

export interface Possible {
  /** All of them, where they are few. */
  readonly values?: readonly Scalar[] | undefined;
  readonly low: number;
  readonly high: number;
  /** Set for a character, an entry or a die that is surely there. */
  readonly thing?: KnownThing | undefined;
  /** Set for a pool. */
  readonly pool?: { readonly count: Possible; readonly face: Possible } | undefined;
}

export interface KnownThing {
  readonly entry?: string | undefined;
  /** What some of its slots hold, before modifiers. */
  readonly pinned?: ReadonlyMap<Slot, Possible> | undefined;
}

export const ANYTHING: Possible = { low: -Infinity, high: Infinity };
export const YES_OR_NO: Possible = oneOf([true, false]);

export function oneOf(all: readonly Scalar[]): Possible {
  const values = [...new Set(all)];
  if (values.some((value) => typeof value === "string")) return { ...ANYTHING, values };
  const low = values.reduce((least: number, value) => Math.min(least, Number(value)), Infinity);
  const high = values.reduce((most: number, value) => Math.max(most, Number(value)), -Infinity);
  return { values: values.length > MOST_VALUES ? undefined : values, low, high };
}

export function spanOf(low: number, high: number): Possible {
  return { low: Number.isNaN(low) ? -Infinity : low, high: Number.isNaN(high) ? Infinity : high };
}

export function wholeNumbers(low: number, high: number): Possible {
  if (!(high - low < MOST_VALUES)) return spanOf(low, high);
  return oneOf(Array.from({ length: Math.floor(high) - Math.ceil(low) + 1 }, (_, step) => Math.ceil(low) + step));
}

export function present(thing: KnownThing = {}): Possible {
  return { ...ANYTHING, thing };
}

export function anyOfType(type: Type): Possible {
  return type.kind === "flag" ? YES_OR_NO : ANYTHING;
}

export function union(all: readonly Possible[]): Possible {
  if (all.length === 1) return all[0] as Possible;
  if (all.every(({ values }) => values)) return oneOf(all.flatMap(({ values = [] }) => values));
  const { low, high } = all.reduce((a, b) => spanOf(Math.min(a.low, b.low), Math.max(a.high, b.high)));
  return all.every(({ thing }) => thing) ? present() : spanOf(low, high);
}

export function canBe({ values }: Possible, value: Scalar): boolean {
  return values?.includes(value) ?? true;
}

export function canLieIn({ values, low, high }: Possible, range: { low: number; high: number }): boolean {
  if (values) return values.some((value) => Number(value) >= range.low && Number(value) <= range.high);
  return high >= range.low && low <= range.high;
}

/** For a function that never falls as its argument rises. */
export function rising(of: Possible, change: (value: number) => number): Possible {
  return of.values ? oneOf(of.values.map((value) => change(Number(value)))) : spanOf(change(of.low), change(of.high));
}

export function applyOperator(op: Exclude<Operator, "and" | "or"> | "min" | "max", a: Possible, b: Possible): Possible {
  if (op === "/" && canLieIn(b, { low: 0, high: 0 })) return ANYTHING;
  const [left, right] = [a.values, b.values];
  if (left && right && left.length * right.length <= MOST_PAIRS) {
    const work = (x: Scalar, y: Scalar): Scalar =>
      op === "min" || op === "max" ? Math[op](Number(x), Number(y)) : operate(op, x, y, 0);
    return oneOf(left.flatMap((x) => right.map((y) => work(x, y))));
  }
  switch (op) {
    case "+":
      return spanOf(a.low + b.low, a.high + b.high);
    case "-":
      return spanOf(a.low - b.high, a.high - b.low);
    case "min":
    case "max":
      return spanOf(Math[op](a.low, b.low), Math[op](a.high, b.high));
    case "*":
    case "/": {
      if (op === "/" && b.low < 0 && b.high > 0) return ANYTHING;
      const corners = [a.low, a.high].flatMap((x) => [b.low, b.high].map((y) => (op === "*" ? x * y : x / y) || 0));
      return spanOf(Math.min(...corners), Math.max(...corners));
    }
    case "=":
    case "!=":
      return a.high < b.low || b.high < a.low ? oneOf([op === "!="]) : YES_OR_NO;
    default:
      return oneOf([compare(op, a.low, b.high), compare(op, a.high, b.low)]);
  }
}
