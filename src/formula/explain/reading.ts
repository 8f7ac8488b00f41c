import type { Operator, Syntax } from "../syntax/syntax.ts";
import { type PartDescriber, readPool } from "./reading-pool.ts";

/** Each in words, and how tightly it binds. */
export const OPERATORS: Readonly<Record<Operator | "in", { readonly words: string; readonly binding: number }>> = {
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
export const TIGHTEST = 6;
const ROUNDINGS: ReadonlyMap<string, string> = new Map([
  ["floor", "rounded down"],
  ["ceil", "rounded up"],
  ["round", "rounded to the nearest"],
  ["abs", "without its sign"],
]);

/** A formula in words, and what in it is allowed but probably not meant. Rollers disagree, so this shows our side. */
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
        return `"${syntax.value}"`;
      case "name":
        return syntax.name.replaceAll("_", " ");
      case "member":
        return `the ${syntax.name.replaceAll("_", " ")} of ${this.part(syntax.of)}`;
      case "call":
        return this.call(syntax.name, syntax.args);
      case "gather": {
        const each = syntax.each === undefined ? "" : `${this.part(syntax.each)} for `;
        const where = syntax.where === undefined ? "" : ` where ${this.read(syntax.where, 0)}`;
        return `the ${syntax.name} of ${each}${this.part(syntax.from)}${where}`;
      }
      case "unary":
        return `${syntax.op === "not" ? "not " : "-"}${this.part(syntax.of)}`;
      case "binary": {
        const { words, binding } = OPERATORS[syntax.op];
        return `${this.read(syntax.left, binding)} ${words} ${this.read(syntax.right, binding + 1)}`;
      }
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

  private call(name: string, args: readonly Syntax[]): string {
    const lower = name.toLowerCase();
    const rounding = ROUNDINGS.get(lower);
    const list = args.map((arg) => this.read(arg, 1));
    if (rounding !== undefined) return `${list.join()}, ${rounding}`;
    if (lower !== "min" && lower !== "max") return `${name.replaceAll("_", " ")} for ${list.join(" and ")}`;
    return `the ${lower === "min" ? "low" : "high"}${args.length > 2 ? "est" : "er"} of ${list.join(" and ")}`;
  }
}

function bindingOf(syntax: Syntax): number {
  if (syntax.kind === "binary") return OPERATORS[syntax.op].binding;
  if (syntax.kind === "pool") return syntax.modifiers.length > 0 || "group" in syntax.source ? 0 : TIGHTEST;
  return ["call", "gather", "if", "let"].includes(syntax.kind) ? 0 : TIGHTEST;
}
