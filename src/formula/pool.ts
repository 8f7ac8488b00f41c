import { compare } from "./arithmetic.ts";
import { FormulaError } from "./error.ts";
import { LIMITS, pastLimit } from "./limits.ts";
import type { Handful, Modifier, Pool, Syntax, Test } from "./syntax.ts";

/** The same pool with each part replaced, in written order. */
export function mapPool<A, B>(pool: Pool<A>, change: (part: A) => B): Pool<B> {
  return { source: mapSource(pool.source, change), modifiers: mapModifiers(pool.modifiers, change) };
}

export function mapSource<A, B>(source: Pool<A>["source"], change: (part: A) => B): Pool<B>["source"] {
  if ("group" in source) return { group: source.group.map((item) => change(item)) };
  return { count: change(source.count), sides: source.sides === "fate" ? "fate" : change(source.sides) };
}

export function mapModifiers<A, B>(modifiers: readonly Modifier<A>[], change: (part: A) => B): Modifier<B>[] {
  return modifiers.map((modifier) => {
    if ("on" in modifier) {
      return { kind: modifier.kind, on: modifier.on.map(({ op, value }) => ({ op, value: change(value) })) };
    }
    const amount = change(modifier.amount);
    return "end" in modifier ? { kind: modifier.kind, end: modifier.end, amount } : { kind: modifier.kind, amount };
  });
}

export function partsOf<Part>(pool: Pool<Part>): Part[] {
  const parts: Part[] = [];
  mapPool(pool, (part) => parts.push(part));
  return parts;
}

/** The number that a part is, if it was written as one. */
export function literalOf(part: Syntax): number | undefined {
  if (part.kind === "number") return part.value;
  return part.kind === "unary" && part.op === "-" && part.of.kind === "number" ? 0 - part.of.value : undefined;
}

/** The pool in plain numbers, if it was written that way. */
export function literalPool(pool: Pool<Syntax>): Pool<number> | undefined {
  let literal = true;
  const numbers = mapPool(pool, (part) => {
    const number = literalOf(part);
    literal &&= number !== undefined;
    return number ?? 0;
  });
  return literal ? numbers : undefined;
}

export function isCounting({ kind }: Modifier<unknown>): boolean {
  return kind === "success" || kind === "failure";
}

/** The lowest and highest face of a die. */
export interface Faces {
  readonly low: number;
  readonly high: number;
}

export function facesOf(sides: number | "fate"): Faces {
  return sides === "fate" ? { low: -1, high: 1 } : { low: 1, high: sides };
}

/** The tests of a modifier, with the default filled in. */
export function testsOf(modifier: Extract<Modifier<number>, { on: unknown }>, faces: Faces): readonly Test<number>[] {
  if (modifier.on.length > 0) return modifier.on;
  return [{ op: "=", value: modifier.kind === "reroll" || modifier.kind === "reroll once" ? faces.low : faces.high }];
}

export function passes(tests: readonly Test<number>[], value: number): boolean {
  for (const test of tests) if (compare(test.op, value, test.value)) return true;
  return false;
}

/** A test changes its answer only next to its number, so those faces and the two ends stand for all the others. */
export function tellingFaces(tests: readonly Test<number>[], { low, high }: Faces): number[] {
  const near = [low, high];
  for (const { value } of tests) near.push(Math.floor(value) - 1, Math.floor(value), Math.floor(value) + 1);
  return near.filter((face) => face >= low && face <= high);
}

export function checkPool({ source, modifiers }: Pool<number>, at: number): void {
  if (!("group" in source)) checkHandful(source, at);
  checkModifiers(modifiers, "group" in source ? undefined : facesOf(source.sides), at);
}

export function checkHandful({ count, sides }: Handful<number>, at: number): void {
  if (count < 0) throw new FormulaError(`A negative number of dice (${count}) cannot be rolled.`, at);
  if (!Number.isInteger(count)) throw notWhole("The number of dice", at);
  if (count > LIMITS.dice) throw pastLimit("That is too many dice", LIMITS.dice, "dice in one term", at);
  if (sides === "fate") return;
  if (sides < 1) throw new FormulaError(`A die needs at least one side, and this has ${sides}.`, at);
  if (!Number.isInteger(sides)) throw notWhole("The number of sides", at);
  if (sides > LIMITS.sides) throw pastLimit("That is too many sides", LIMITS.sides, "sides on a die", at);
}

export function checkModifiers(modifiers: readonly Modifier<number>[], faces: Faces | undefined, at: number): void {
  for (const modifier of modifiers) {
    if ("end" in modifier) {
      if (modifier.amount < 0) throw new FormulaError(`The number of dice to ${modifier.kind} is negative.`, at);
      if (!Number.isInteger(modifier.amount)) throw notWhole(`The number of dice to ${modifier.kind}`, at);
    } else if ("amount" in modifier) {
      if (faces !== undefined && !Number.isInteger(modifier.amount))
        throw notWhole(`The ${modifier.kind} of a die`, at);
    } else if (faces !== undefined && repeats(modifier)) {
      const tests = testsOf(modifier, faces);
      if (tellingFaces(tests, faces).every((face) => passes(tests, face))) {
        const fate = modifier.kind === "reroll" ? "is rerolled" : "explodes";
        throw new FormulaError(`This could never end, since every face ${fate}.`, at);
      }
    }
  }
}

function repeats({ kind }: Modifier<unknown>): boolean {
  return kind === "explode" || kind === "compound" || kind === "penetrate" || kind === "reroll";
}

function notWhole(what: string, at: number): FormulaError {
  return new FormulaError(`${what} must be whole. Round it with floor, ceil or round.`, at);
}

const SPELLINGS = {
  explode: "!",
  "explode once": "xo",
  compound: "!!",
  penetrate: "!p",
  reroll: "rr",
  "reroll once": "ro",
  success: "cs",
  failure: "f",
} as const;

/** The pool in its standard spelling. For a group, only what follows the braces. */
export function notationOf({ source, modifiers }: Pool<number>): string {
  let text = "";
  if (!("group" in source))
    text = `${source.count === 1 ? "" : source.count}d${source.sides === "fate" ? "F" : source.sides}`;
  let open = false;
  for (const modifier of modifiers) {
    if ("end" in modifier) text += `${modifier.kind[0]}${modifier.end[0]}${modifier.amount}`;
    else if ("amount" in modifier)
      text += `${modifier.kind}${modifier.amount < 0 ? `(${modifier.amount})` : modifier.amount}`;
    else {
      // A comparison straight after `!` would be its trigger, so only there does counting need its `cs`.
      const word = modifier.kind === "success" && !open ? "" : SPELLINGS[modifier.kind];
      if (modifier.on.length === 0) text += word;
      for (const { op, value } of modifier.on) {
        text += `${word}${op === "=" && word !== "" && value >= 0 ? "" : op === "!=" ? "<>" : op}${value}`;
      }
    }
    open = "on" in modifier && modifier.on.length === 0;
  }
  return text;
}
