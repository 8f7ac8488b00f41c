import { nameKey } from "../suggest.ts";
import type { Operator, Syntax } from "../syntax/syntax.ts";
import { type PartDescriber, readPool } from "./reading-pool.ts";

/** Each in words, and how tightly it binds. */
const OPERATORS: Readonly<Record<Operator | "in", { readonly words: string; readonly binding: number }>> = {
  or: { words: "or", binding: 1 },
  and: { words: "and", binding: 2 },
  in: { words: "is among", binding: 3 },
  "=": { words: "equals", binding: 3 },
  "!=": { words: "is not", binding: 3 },
  "<": { words: "is less than", binding: 3 },
  "<=": { words: "is at most", binding: 3 },
  ">": { words: "is more than", binding: 3 },
  ">=": { words: "is at least", binding: 3 },
  "+": { words: "plus", binding: 4 },
  "-": { words: "minus", binding: 4 },
  "*": { words: "times", binding: 5 },
  "/": { words: "divided by", binding: 5 },
};
const TIGHTEST = 6;

/** Prefixes that only tell two meanings of a name apart. */
const PREFIXES = ["input", "roll", "self", "option", "flag"];

/** `%` stands for the arguments. */
const FUNCTIONS: ReadonlyMap<string, string> = new Map([
  ["floor", "%, rounded down"],
  ["ceil", "%, rounded up"],
  ["round", "%, rounded to the nearest"],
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
  ["highest", "the highest of %"],
  ["lowest", "the lowest of %"],
  ["matches", "the most alike among %"],
]);

/** A formula in words, with its warnings. Dice rollers disagree on notation, so this shows how we read it. */
export function readingOf(syntax: Syntax): { reading: string; warnings: string[] } {
  const reader = new Words();
  return { reading: reader.read(syntax, 0), warnings: reader.warnings };
}

class Words implements PartDescriber {
  readonly warnings: string[] = [];

  part(syntax: Syntax): string {
    return this.read(syntax, TIGHTEST);
  }

  /** `tightness` is how tightly the surroundings bind: anything looser goes in parentheses. */
  read(syntax: Syntax, tightness: number): string {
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
        return this.member(syntax.of, syntax.name);
      case "call":
        return this.call(syntax.name, syntax.args);
      case "gather": {
        const each = syntax.each ? `${this.read(syntax.each, 4)} over ` : "";
        const where = syntax.where ? ` where ${this.read(syntax.where, 1)}` : "";
        return applied(syntax.name, `${each}${this.part(syntax.from)}${where}`);
      }
      case "unary":
        return `${syntax.op === "not" ? "not " : "-"}${this.part(syntax.of)}`;
      case "binary":
        return this.binary(syntax);
      case "if":
        return `if ${this.read(syntax.test, 1)}, then ${this.read(syntax.yes, 1)}, otherwise ${this.read(syntax.no, 0)}`;
      case "let":
        return `with ${syntax.name} as one result of ${this.read(syntax.value, 1)}: ${this.read(syntax.body, 0)}`;
      case "label":
        return `${this.part(syntax.of)} [${syntax.label}]`;
      case "pool":
        return readPool(syntax, this);
    }
  }

  private binary({ op, left, right }: Syntax & { kind: "binary" }): string {
    const { words, binding } = OPERATORS[op];
    if (right.kind === "name" && nameKey(right.name) === "nothing") {
      return `${this.part(left)} is ${op === "=" ? "not " : ""}given`;
    }
    // Few readers know that "and" binds tighter than "or".
    const side = (part: Syntax, least: number): string =>
      this.read(part, binding === 1 && bindingOf(part) === 2 ? 3 : least);
    return `${side(left, binding)} ${words} ${side(right, binding + 1)}`;
  }

  private name(name: string): string {
    return name.replaceAll("_", " ");
  }

  private member(of: Syntax, name: string): string {
    if (of.kind === "name" && PREFIXES.includes(nameKey(of.name))) return this.name(name);
    const owner = this.part(of);
    const ending = /^(is|has|can)_/i.test(name) ? "" : /[^s]s$/.test(owner) ? "’" : "’s";
    return `${owner}${ending} ${this.name(name)}`;
  }

  private call(name: string, args: readonly Syntax[]): string {
    const parts = args.map((arg) => this.read(arg, 4));
    const listed = parts.length > 1 ? `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}` : parts.join("");
    const words = applied(name, listed);
    return parts.length === 2 ? words.replace(/^the (low|high)est/, "the $1er") : words;
  }
}

function applied(name: string, to: string): string {
  const words = FUNCTIONS.get(nameKey(name)) ?? `the ${name.replaceAll("_", " ")} table at %`;
  return words.replace("%", () => to);
}

function bindingOf(syntax: Syntax): number {
  if (syntax.kind === "call" && nameKey(syntax.name) === "base") return TIGHTEST;
  if (syntax.kind === "binary") return OPERATORS[syntax.op].binding;
  if (syntax.kind === "pool") return syntax.modifiers.length > 0 || "group" in syntax.source ? 0 : TIGHTEST;
  return ["call", "gather", "if", "let"].includes(syntax.kind) ? 0 : TIGHTEST;
}
