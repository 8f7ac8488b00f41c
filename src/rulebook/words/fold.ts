import { nameKey, sameName } from "../../formula/suggest.ts";
import type { Syntax } from "../../formula/syntax/syntax.ts";
import type { Option } from "../../game/model/option.ts";

/** What a name stands for, where a book writes that in its place. By `nameKey`. */
export type Substitutes = ReadonlyMap<string, Syntax>;

/** Prefixes that only tell two meanings of a name apart. */
const PREFIXES = ["input", "roll", "self", "option", "flag"];
const COMPARISONS: Readonly<Record<string, (left: number, right: number) => boolean>> = {
  "=": (left, right) => left === right,
  "!=": (left, right) => left !== right,
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
};

export const numberOf = (value: number): Syntax => ({ kind: "number", value, at: 0 });
const flagOf = (value: boolean): Syntax => ({ kind: "name", name: value ? "yes" : "no", at: 0 });

export function optionValues(options: readonly Option[]): Map<string, Syntax> {
  const constant = (value: Option["value"]): Syntax =>
    typeof value === "boolean"
      ? flagOf(value)
      : typeof value === "number"
        ? numberOf(value)
        : { kind: "text", value, at: 0 };
  return new Map(options.map(({ key, value }) => [nameKey(key), constant(value)]));
}

/** Whether a formula is plainly yes or plainly no. */
export function truthOf(syntax: Syntax): boolean | undefined {
  const key = syntax.kind === "name" ? nameKey(syntax.name) : "";
  return ["yes", "true"].includes(key) ? true : ["no", "false"].includes(key) ? false : undefined;
}

export function isNumber(syntax: Syntax, value: number): boolean {
  return syntax.kind === "number" && syntax.value === value;
}

/** The name that a formula is, with or without a prefix. */
export function bareName(syntax: Syntax): string | undefined {
  if (syntax.kind === "name") return syntax.name;
  const isPrefixed =
    syntax.kind === "member" && syntax.of.kind === "name" && PREFIXES.includes(nameKey(syntax.of.name));
  return isPrefixed ? syntax.name : undefined;
}

/** `gear`, of `gear` or of `target.gear`. Empty for any other formula. */
export function lastName(syntax: Syntax): string {
  return syntax.kind === "name" || syntax.kind === "member" ? syntax.name : "";
}

/** A formula with the table's options put in, and without the branches that they rule out. */
export function folded(syntax: Syntax, known: Substitutes): Syntax {
  const fold = (part: Syntax): Syntax => folded(part, known);
  switch (syntax.kind) {
    case "name":
      return known.get(nameKey(syntax.name)) ?? syntax;
    case "member": {
      if (bareName(syntax) === undefined || syntax.of.kind !== "name") return { ...syntax, of: fold(syntax.of) };
      const prefix = nameKey(syntax.of.name);
      return (
        known.get(`${prefix}.${nameKey(syntax.name)}`) ??
        (prefix === "self" ? undefined : known.get(nameKey(syntax.name))) ??
        syntax
      );
    }
    case "call":
      return { ...syntax, args: syntax.args.map(fold) };
    case "gather":
      return {
        ...syntax,
        each: syntax.each && fold(syntax.each),
        from: fold(syntax.from),
        where: syntax.where && fold(syntax.where),
      };
    case "label":
      return fold(syntax.of);
    case "unary": {
      const of = fold(syntax.of);
      if (of.kind === "number" && syntax.op === "-") return numberOf(0 - of.value);
      if (of.kind === "unary" && of.op === syntax.op) return of.of;
      return truthOf(of) === undefined ? { ...syntax, of } : flagOf(!truthOf(of));
    }
    case "binary":
      return combined(syntax.op, fold(syntax.left), fold(syntax.right));
    case "if": {
      const test = fold(syntax.test);
      const truth = truthOf(test);
      if (truth !== undefined) return fold(truth ? syntax.yes : syntax.no);
      return { ...syntax, test, yes: fold(syntax.yes), no: fold(syntax.no) };
    }
    case "let": {
      const [value, key] = [fold(syntax.value), nameKey(syntax.name)];
      const body = folded(syntax.body, new Map([...known].filter(([name]) => name !== key)));
      const uses = partsOf(body).filter((part) => part.kind === "name" && nameKey(part.name) === key).length;
      return uses > 1 || partsOf(body).some(({ kind }) => kind === "pool")
        ? { ...syntax, value, body }
        : folded(body, new Map([[key, value]]));
    }
    default:
      return syntax;
  }
}

export function combined(op: (Syntax & { kind: "binary" })["op"], left: Syntax, right: Syntax): Syntax {
  if (op === "and" || op === "or") {
    const [one, other] = [truthOf(left), truthOf(right)];
    if (one === (op === "or") || other === (op === "or")) return flagOf(op === "or");
    if (one !== undefined || other !== undefined) return one === undefined ? left : right;
  }
  const compare = COMPARISONS[op];
  if (compare && left.kind === "number" && right.kind === "number") return flagOf(compare(left.value, right.value));
  if (op === "=" || op === "!=") {
    const [one, other] = [wordOf(left), wordOf(right)];
    // Text on the left is an option's value, and a bare word beside it is one of its choices.
    const isSettled = left.kind === "text" || (truthOf(left) !== undefined && truthOf(right) !== undefined);
    if (isSettled && one && other) return flagOf(sameName(one, other) === (op === "="));
  }
  if ((op === "+" || op === "-") && isNumber(right, 0)) return left;
  if ((op === "*" || op === "/") && isNumber(right, 1)) return left;
  if ((op === "+" && isNumber(left, 0)) || (op === "*" && isNumber(left, 1))) return right;
  if (op === "*" && isNumber(right, -1)) return { kind: "unary", op: "-", of: left, at: 0 };
  return { kind: "binary", op, left, right, at: 0 };
}

function wordOf(syntax: Syntax): string | undefined {
  return syntax.kind === "text" ? syntax.value : syntax.kind === "name" ? syntax.name : undefined;
}

/** A formula and all that is inside it, short of the parts of its dice. */
export function partsOf(syntax: Syntax): Syntax[] {
  const inner = Object.values(syntax)
    .flat()
    .filter((part): part is Syntax => typeof part === "object" && part !== null && "at" in part);
  return [syntax, ...inner.flatMap(partsOf)];
}

/** The size of an amount that is written as a loss, such as `-2` or `-d6 - 1`. */
export function lossOf(syntax: Syntax): Syntax | undefined {
  if (syntax.kind === "unary" && syntax.op === "-") return syntax.of;
  if (syntax.kind === "number") return syntax.value < 0 ? numberOf(-syntax.value) : undefined;
  if (syntax.kind !== "binary" || !["-", "*", "/"].includes(syntax.op)) return undefined;
  const left = lossOf(syntax.left);
  return left && combined(syntax.op === "-" ? "+" : syntax.op, left, syntax.right);
}

/** An amount that is 0 except when `test` comes out as `isSo`. */
export interface Sometimes {
  readonly amount: Syntax;
  readonly test: Syntax;
  readonly isSo: boolean;
}

export function sometimesOf(syntax: Syntax): Sometimes | undefined {
  if (syntax.kind !== "if" || !(isNumber(syntax.yes, 0) || isNumber(syntax.no, 0))) return undefined;
  const isSo = isNumber(syntax.no, 0);
  return { amount: isSo ? syntax.yes : syntax.no, test: syntax.test, isSo };
}

/** A sum as what always counts, and the bonuses and penalties that only sometimes do. */
export function extrasOf(syntax: Syntax): { base: Syntax; extras: (Sometimes & { isLoss: boolean })[] } {
  if (syntax.kind !== "binary" || (syntax.op !== "+" && syntax.op !== "-")) return { base: syntax, extras: [] };
  const { base, extras } = extrasOf(syntax.left);
  const extra = sometimesOf(syntax.right);
  if (!extra) return { base: { ...syntax, left: base }, extras };
  const loss = lossOf(extra.amount);
  const isLoss = (syntax.op === "-") === (loss === undefined);
  return { base, extras: [...extras, { ...extra, amount: loss ?? extra.amount, isLoss }] };
}

/** One line of a table of cases. The first whose `when` holds applies, and the last has none. */
export interface Case {
  readonly when: Syntax | undefined;
  readonly value: Syntax;
}

/** A formula as cases. A sum with one choice in it becomes a sum for each branch. */
export function casesOf(syntax: Syntax): Case[] {
  if (syntax.kind === "if") {
    const within = casesOf(syntax.yes).map(({ when, value }) => ({
      when: when ? combined("and", syntax.test, when) : syntax.test,
      value,
    }));
    return [...within, ...casesOf(syntax.no)];
  }
  if (syntax.kind === "binary" && ["+", "-", "*", "/"].includes(syntax.op) && extrasOf(syntax).extras.length === 0) {
    const [left, right] = [casesOf(syntax.left), casesOf(syntax.right)];
    if (right.length === 1)
      return left.map(({ when, value }) => ({ when, value: combined(syntax.op, value, syntax.right) }));
    if (left.length === 1)
      return right.map(({ when, value }) => ({ when, value: combined(syntax.op, syntax.left, value) }));
  }
  return [{ when: undefined, value: syntax }];
}
