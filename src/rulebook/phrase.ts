import { FormulaError } from "../formula/error.ts";
import { OPERATORS, TIGHTEST } from "../formula/explain/reading.ts";
import { readPool } from "../formula/explain/reading-pool.ts";
import { nameKey } from "../formula/suggest.ts";
import { parseFormula } from "../formula/syntax/parse.ts";
import type { Operator, Syntax } from "../formula/syntax/syntax.ts";
import type { DocCursor } from "../game/document/doc-cursor.ts";
import type { Game } from "../game/model/game.ts";

type Of<Kind> = Extract<Syntax, { kind: Kind }>;

/** Where a book differs from a formula that is read aloud. */
const SIGNS: Readonly<Partial<Record<Operator | "in", string>>> = { "=": "is", "+": "+", "-": "−", "*": "×", "/": "÷" };

/** Prefixes that only tell two meanings of a name apart. */
const PREFIXES = ["input", "roll", "self", "option", "flag"];

/** `%` stands for the arguments. */
const FUNCTIONS: ReadonlyMap<string, string> = new Map([
  ["floor", "%, rounded down"],
  ["ceil", "%, rounded up"],
  ["round", "%, rounded"],
  ["abs", "%, without its sign"],
  ["min", "the lowest of %"],
  ["max", "the highest of %"],
  ["base", "unmodified %"],
  ["maximum", "the most that % can roll"],
  ["count", "the number of %"],
  ["sum", "the sum of %"],
  ["any", "there is one among %"],
  ["first", "the first of %"],
  ["best", "the one with the best %"],
]);

/** Sets a game's formulas as a book would: signs for sums, and words for the rest. */
export class Phrases {
  private readonly names = new Map<string, string>();

  constructor({ vocabulary, options }: Game) {
    for (const { key, label, kind } of vocabulary.character.fields) {
      const spellsOut = kind !== "inner" && label.length > key.length;
      if (spellsOut) this.names.set(nameKey(key), label.toLowerCase());
    }
    for (const { key, label, value } of options) {
      this.names.set(nameKey(key), `the option “${label}”${typeof value === "boolean" ? " is on" : ""}`);
    }
  }

  of(cursor: DocCursor): string {
    return this.formula(cursor.text() ?? "");
  }

  /** Text that is no formula, such as a choice of several words, stays as it is. */
  formula(text: string): string {
    try {
      return this.read(parseFormula(text), 0);
    } catch (error) {
      if (error instanceof FormulaError) return text;
      throw error;
    }
  }

  /** A sentence with `{formulas}` in it. */
  sentence(cursor: DocCursor): string {
    return `“${(cursor.text() ?? "").replace(/\{([^{}]*)\}/g, (_, inner) => `[${this.formula(inner)}]`)}”`;
  }

  private read(syntax: Syntax, tightness: number): string {
    const words = this.words(syntax);
    return bindingOf(syntax) < tightness ? `(${words})` : words;
  }

  private words(syntax: Syntax): string {
    switch (syntax.kind) {
      case "number":
        return String(syntax.value);
      case "text":
        return `“${syntax.value}”`;
      case "name":
        return this.name(syntax.name);
      case "member":
        return this.member(syntax);
      case "call":
        return this.call(syntax);
      case "gather": {
        const each = syntax.each ? `${this.read(syntax.each, 4)} over ` : "";
        const where = syntax.where ? ` where ${this.read(syntax.where, 1)}` : "";
        return applied(syntax.name, `${each}${this.read(syntax.from, TIGHTEST)}${where}`);
      }
      case "unary":
        return `${syntax.op === "-" ? "−" : "not "}${this.read(syntax.of, TIGHTEST)}`;
      case "binary": {
        const { words, binding } = OPERATORS[syntax.op];
        const toNothing = syntax.right.kind === "name" && nameKey(syntax.right.name) === "nothing";
        if (toNothing) return `${this.read(syntax.left, TIGHTEST)} is ${syntax.op === "=" ? "not " : ""}given`;
        // Few readers know that "and" binds tighter than "or".
        const side = (part: Syntax, least: number): string =>
          this.read(part, binding === 1 && bindingOf(part) === 2 ? 3 : least);
        return `${side(syntax.left, binding)} ${SIGNS[syntax.op] ?? words} ${side(syntax.right, binding + 1)}`;
      }
      case "if":
        return `if ${this.read(syntax.test, 1)}, then ${this.read(syntax.yes, 1)}; otherwise ${this.read(syntax.no, 0)}`;
      case "let":
        return `${this.read(syntax.body, 1)}, where ${this.name(syntax.name)} is ${this.read(syntax.value, 1)}`;
      case "label":
        return `${this.read(syntax.of, TIGHTEST)} ${syntax.label}`;
      case "pool":
        if (syntax.settled && syntax.modifiers.length === 0) return syntax.settled.notation;
        return readPool(syntax, { part: (part) => this.read(part, TIGHTEST), warnings: [] });
    }
  }

  private name(name: string): string {
    return this.names.get(nameKey(name)) ?? name.replaceAll("_", " ");
  }

  private member({ of, name }: Of<"member">): string {
    if (of.kind === "name" && PREFIXES.includes(nameKey(of.name))) return this.name(name);
    const owner = this.read(of, TIGHTEST);
    const ending = /^(is|has|can)_/i.test(name) ? "" : /[^s]s$/.test(owner) ? "’" : "’s";
    return `${owner}${ending} ${this.name(name)}`;
  }

  private call({ name, args }: Of<"call">): string {
    const parts = args.map((arg) => this.read(arg, 4));
    const listed = parts.length > 1 ? `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}` : parts.join("");
    return applied(name, listed);
  }
}

function applied(name: string, to: string): string {
  const words = FUNCTIONS.get(nameKey(name)) ?? `the ${name.replaceAll("_", " ")} table at %`;
  return words.replace("%", () => to);
}

function bindingOf(syntax: Syntax): number {
  if (syntax.kind === "binary") return OPERATORS[syntax.op].binding;
  if (syntax.kind === "if" || syntax.kind === "let") return 0;
  if (syntax.kind === "pool") return syntax.settled && syntax.modifiers.length === 0 ? TIGHTEST : 3;
  if (syntax.kind === "call") return nameKey(syntax.name) === "base" ? TIGHTEST : 3;
  return syntax.kind === "gather" ? 2.5 : TIGHTEST;
}
