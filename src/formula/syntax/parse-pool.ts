import { isCounting, settleLiteral } from "../dice/pool.ts";
import { FormulaError } from "../error.ts";
import type { Scanner } from "./scanner.ts";
import type { Handful, Pool, PoolModifier, Syntax, Test, Triggered } from "./syntax.ts";

const MODIFIER = /k[hl]?|d[hl]?|![!po]?|xo?|r[or]?|min?|max?|cs|f/iy;
const DICE_SHAPED = /^d(?:\d+|f)(?:(?:k[hl]?|d[hl]?|xo?|r[or]?|min?|max?|cs|f)\d*){0,12}$/i;
const DIGITS = /666?(?!\.?\d)/y;
const DIGIT_NEXT = /d[\d%(]/iy;

type Kind = Triggered<Syntax>["kind"];

const TRIGGERED: ReadonlyMap<string, Kind> = new Map([
  ["!", "explode"],
  ["x", "explode"],
  ["xo", "explode once"],
  ["!o", "explode once"],
  ["!!", "compound"],
  ["!p", "penetrate"],
  ["r", "reroll"],
  ["rr", "reroll"],
  ["ro", "reroll once"],
  ["cs", "success"],
  ["f", "failure"],
]);

/** `r1r2` means "until it is neither", so a run of one of these is one modifier with several tests. */
const JOINING: ReadonlySet<Kind> = new Set(["reroll", "explode", "compound", "penetrate"]);

export function isDiceShaped(word: string): boolean {
  return DICE_SHAPED.test(word);
}

/** Reads dice notation, which has no spaces in it. `parenthesized` reads a whole formula in parentheses. */
export class PoolParser {
  constructor(
    private readonly scanner: Scanner,
    private readonly parenthesized: () => Syntax,
  ) {}

  /** From the `d` onward. */
  dice(count: Syntax, at: number): Syntax {
    this.scanner.at++;
    return this.finish({ count, sides: this.sides() }, at);
  }

  /** Everything after the sides of dice or the closing brace of a group. */
  finish(source: Pool<Syntax>["source"], at: number): Syntax {
    const modifiers: PoolModifier<Syntax>[] = [];
    while (!this.scanner.atBreak()) {
      const start = this.scanner.at;
      const modifier = this.modifier();
      if (modifier === undefined) break;
      refuseMisplaced(modifier, modifiers, "group" in source, start);
      append(modifiers, modifier);
    }
    if (this.scanner.nextWord() !== "") throw this.scanner.expected("a dice modifier such as kh1, ! or ro1");
    if (modifiers.some(({ kind }) => kind === "failure") && !modifiers.some(({ kind }) => kind === "success")) {
      throw new FormulaError("Failures are taken from successes, so say what succeeds too: 6d10>=6f1.", at);
    }
    return {
      kind: "pool",
      at,
      end: this.scanner.at,
      source,
      modifiers,
      settled: settleLiteral({ source, modifiers }, at),
    };
  }

  private sides(): Handful<Syntax>["sides"] {
    const { scanner } = this;
    if (scanner.take("%")) return { kind: "number", value: 100, at: scanner.at - 1 };
    if (scanner.take("F") || scanner.take("f")) return "fate";
    const places = scanner.peek() === "6" ? scanner.match(DIGITS).length : 0;
    return places > 0 ? { kind: "digits", places } : this.required("the number of sides");
  }

  private modifier(): PoolModifier<Syntax> | undefined {
    const { scanner } = this;
    const word = scanner.match(MODIFIER).toLowerCase();
    const kind = TRIGGERED.get(word);
    if (kind === "success" || kind === "failure") return { kind, on: [this.counted()] };
    if (kind !== undefined) {
      const test = this.compared() ?? this.equalled();
      return { kind, on: test === undefined ? [] : [test] };
    }
    if (word === "") {
      const test = this.compared();
      return test === undefined ? undefined : this.refuseDiceAfter({ kind: "success", on: [test] });
    }
    if (word[0] === "m") return { kind: word[1] === "i" ? "min" : "max", amount: this.required("a number") };
    const amount = this.part() ?? { kind: "number", value: 1, at: scanner.at };
    if (word[0] === "k") return { kind: "keep", end: word === "kl" ? "lowest" : "highest", amount };
    return { kind: "drop", end: word === "dh" ? "highest" : "lowest", amount };
  }

  private counted(): Test<Syntax> {
    const test = this.compared() ?? this.equalled();
    if (test === undefined) throw this.scanner.expected("the faces to count, such as >=8");
    return test;
  }

  private refuseDiceAfter(modifier: PoolModifier<Syntax>): PoolModifier<Syntax> {
    const at = this.scanner.at;
    if (this.scanner.match(DIGIT_NEXT) === "") return modifier;
    throw new FormulaError("To compare two rolls, put spaces around the comparison: 1d20 > 1d20.", at);
  }

  private compared(): Test<Syntax> | undefined {
    const { scanner } = this;
    const op = scanner.comparison();
    if (op === undefined) return undefined;
    scanner.skipBlanks();
    const at = scanner.at;
    const negative = scanner.take("-");
    const value = this.part();
    if (value !== undefined) return { op, value: negative ? { kind: "unary", op: "-", of: value, at } : value };
    const name = scanner.nextWord();
    if (name === "") throw scanner.expected("a number");
    throw new FormulaError(`Put spaces around ${op} to compare the total, or write ${op}(${name}) to count dice.`, at);
  }

  private equalled(): Test<Syntax> | undefined {
    const value = this.part();
    return value === undefined ? undefined : { op: "=", value };
  }

  private required(wanted: string): Syntax {
    const part = this.part();
    if (part === undefined) throw this.scanner.expected(wanted);
    return part;
  }

  private part(): Syntax | undefined {
    const at = this.scanner.at;
    if (this.scanner.peek() === "(") return this.parenthesized();
    const value = this.scanner.number();
    return value === undefined ? undefined : { kind: "number", value, at };
  }
}

function refuseMisplaced(next: PoolModifier<Syntax>, before: PoolModifier<Syntax>[], group: boolean, at: number): void {
  if (isCounting(next)) {
    if (before.some(({ kind }) => kind === next.kind)) throw new FormulaError("These dice are already counted.", at);
  } else if (before.some(isCounting)) {
    throw new FormulaError("Counting comes last: put this before the comparison, as in 10d10!>=10>=8.", at);
  } else if (group && "on" in next) {
    throw new FormulaError("A group holds totals, which cannot explode or be rerolled: put this on its dice.", at);
  }
}

function append(modifiers: PoolModifier<Syntax>[], next: PoolModifier<Syntax>): void {
  const last = modifiers.at(-1);
  if (last?.kind === next.kind && "on" in last && "on" in next && JOINING.has(next.kind)) {
    if (last.on.length > 0 && next.on.length > 0) {
      modifiers[modifiers.length - 1] = { kind: next.kind, on: [...last.on, ...next.on] };
      return;
    }
  }
  modifiers.push(next);
}
