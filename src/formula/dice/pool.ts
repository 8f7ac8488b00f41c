import { FormulaError } from "../error.ts";
import { LIMITS, pastLimit } from "../limits.ts";
import { compare } from "../run/arithmetic.ts";
import { notationOf } from "../syntax/notation.ts";
import type { Digits, Handful, Pool, PoolModifier, Settled, Sides, Syntax, Test, Triggered } from "../syntax/syntax.ts";

/** The same pool with each part replaced, in written order. */
export function mapPool<A, B>(pool: Pool<A>, change: (part: A) => B): Pool<B> {
  const { source, modifiers, settled } = pool;
  return { source: mapSource(source, change), modifiers: mapModifiers(modifiers, change), settled };
}

export function mapSource<A, B>(source: Pool<A>["source"], change: (part: A) => B): Pool<B>["source"] {
  if ("group" in source) return { group: source.group.map((item) => change(item)) };
  const { count, sides } = source;
  return { count: change(count), sides: sides === "fate" ? "fate" : isDigits(sides) ? sides : change(sides) };
}

export function isDigits(sides: unknown): sides is Digits {
  return (sides as Partial<Digits> | undefined)?.kind === "digits";
}

export function mapModifiers<A, B>(modifiers: readonly PoolModifier<A>[], change: (part: A) => B): PoolModifier<B>[] {
  return modifiers.map((modifier) => {
    if ("on" in modifier) {
      return { kind: modifier.kind, on: modifier.on.map(({ op, value }) => ({ op, value: change(value) })) };
    }
    const amount = change(modifier.amount);
    return "end" in modifier ? { kind: modifier.kind, end: modifier.end, amount } : { kind: modifier.kind, amount };
  });
}

/** The number that a part is, if it was written as one. */
export function literalOf(part: Syntax): number | undefined {
  if (part.kind === "number") return part.value;
  return part.kind === "unary" && part.op === "-" && part.of.kind === "number" ? 0 - part.of.value : undefined;
}

/** Dice that were written in plain numbers, or `undefined`. Throws if they could never be rolled. */
export function settleLiteral(pool: Pool<Syntax>, at: number): Settled | undefined {
  let literal = true;
  const { source, modifiers } = mapPool(pool, (part) => {
    const number = literalOf(part);
    literal &&= number !== undefined;
    return number ?? 0;
  });
  if (!literal || "group" in source) return undefined;
  checkHandful(source, at);
  return settle(source, modifiers, at);
}

export function settle(source: Settled["source"], modifiers: Settled["modifiers"], at: number): Settled {
  checkModifiers(modifiers, "group" in source ? undefined : facesOf(source.sides), at);
  return { source, modifiers, notation: notationOf(source, modifiers) };
}

export function isCounting({ kind }: PoolModifier<unknown>): boolean {
  return kind === "success" || kind === "failure";
}

/** The lowest and highest face of a die. */
export interface Faces {
  readonly low: number;
  readonly high: number;
  /** Every face, where some numbers between the two are none. */
  readonly listed?: readonly number[];
}

export function facesOf(sides: Sides): Faces {
  if (typeof sides === "number") return { low: 1, high: sides };
  if (sides === "fate") return { low: -1, high: 1 };
  let listed = [0];
  for (let i = 0; i < sides.places; i++)
    listed = listed.flatMap((head) => [1, 2, 3, 4, 5, 6].map((n) => head * 10 + n));
  return { low: Math.min(...listed), high: Math.max(...listed), listed };
}

/** The tests of a modifier, with the default filled in. */
export function testsOf(modifier: Triggered<number>, faces: Faces): readonly Test<number>[] {
  if (modifier.on.length > 0) return modifier.on;
  return [{ op: "=", value: modifier.kind === "reroll" || modifier.kind === "reroll once" ? faces.low : faces.high }];
}

export function passes(tests: readonly Test<number>[], value: number): boolean {
  for (const test of tests)
    if (test.op === "=" ? value === test.value : compare(test.op, value, test.value)) return true;
  return false;
}

/** The only faces worth testing: both ends, and those next to each test's number, where its result can change. */
export function tellingFaces(tests: readonly Test<number>[], { low, high, listed }: Faces): readonly number[] {
  if (listed) return listed;
  const near = [low, high];
  for (const { value } of tests) near.push(Math.floor(value) - 1, Math.floor(value), Math.floor(value) + 1);
  return near.filter((face) => face >= low && face <= high);
}

export function checkHandful({ count, sides }: Handful<number>, at: number): void {
  if (count < 0) throw new FormulaError(`A negative number of dice (${count}) cannot be rolled.`, at);
  if (!Number.isInteger(count)) throw notWhole("The number of dice", at);
  if (count > LIMITS.dice) throw pastLimit("That is too many dice", LIMITS.dice, "dice in one term", at);
  if (typeof sides !== "number") return;
  if (sides < 1) throw new FormulaError(`A die needs at least one side, and this has ${sides}.`, at);
  if (!Number.isInteger(sides)) throw notWhole("The number of sides", at);
  if (sides > LIMITS.sides) throw pastLimit("That is too many sides", LIMITS.sides, "sides on a die", at);
}

export function checkModifiers(modifiers: readonly PoolModifier<number>[], faces: Faces | undefined, at: number): void {
  for (const modifier of modifiers) {
    if ("end" in modifier) {
      if (modifier.amount < 0) throw new FormulaError(`The number of dice to ${modifier.kind} is negative.`, at);
      if (!Number.isInteger(modifier.amount)) throw notWhole(`The number of dice to ${modifier.kind}`, at);
    } else if ("amount" in modifier) {
      if (faces !== undefined && !Number.isInteger(modifier.amount))
        throw notWhole(`The ${modifier.kind} of a die`, at);
    } else if (faces !== undefined && repeats(modifier)) {
      const tests = testsOf(modifier, faces);
      const endsMatch = passes(tests, faces.low) && passes(tests, faces.high);
      if (endsMatch && tellingFaces(tests, faces).every((face) => passes(tests, face))) {
        const fate = modifier.kind === "reroll" ? "is rerolled" : "explodes";
        throw new FormulaError(`This could never end, since every face ${fate}.`, at);
      }
    }
  }
}

function repeats({ kind }: PoolModifier<unknown>): boolean {
  return kind === "explode" || kind === "compound" || kind === "penetrate" || kind === "reroll";
}

function notWhole(what: string, at: number): FormulaError {
  return new FormulaError(`${what} must be whole. Round it with floor, ceil or round.`, at);
}
