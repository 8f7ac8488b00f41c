import { nameKey, sameName } from "../../formula/suggest.ts";
import type { Syntax } from "../../formula/syntax/syntax.ts";
import { shown } from "../format.ts";
import { Conditions } from "./conditions.ts";
import { diceWords, isPlainDice } from "./dice.ts";
import { asNoun, inSentence, is, listed, possessive, the } from "./english.ts";
import { bareName, extrasOf, isNumber, lastName, truthOf } from "./fold.ts";
import { those } from "./gathering.ts";
import type { Names } from "./names.ts";

type Binary = Syntax & { kind: "binary" };

const SIGNS: Readonly<Record<string, readonly [sign: string, binding: number]>> = {
  "+": ["+", 1],
  "-": ["−", 1],
  "*": ["×", 2],
  "/": ["÷", 2],
};
const TIGHTEST = 3;
/** `%` stands for the argument. */
const FUNCTIONS: ReadonlyMap<string, string> = new Map([
  ["floor", "%, rounded down"],
  ["ceil", "%, rounded up"],
  ["round", "%, rounded to the nearest"],
  ["abs", "%, without its sign"],

  ["maximum", "the highest roll of %"],
  ["count", "the number of %"],
  ["sum", "the total of %"],
  ["first", "the first of %"],
  ["highest", "the highest of %"],
  ["lowest", "the lowest of %"],
  ["matches", "the most that are alike among %"],
]);
/** These read as one noun, and need no brackets in a sum. */
const NOUNS = ["base", "maximum", "count", "highest", "lowest", "sum"];

/** Puts the folded formulas of one sentence in words. Brackets never nest: what would is given a letter. */
export class Wording {
  /** Those that were given a letter or a name, each as "A is …". */
  readonly asides: string[] = [];

  constructor(public names: Names) {}

  part(syntax: Syntax): string {
    return this.value(syntax, TIGHTEST);
  }

  /** `tightness` is how tightly the surroundings bind: anything looser goes in brackets. */
  value(syntax: Syntax, tightness = 0): string {
    const words = this.words(syntax);
    return this.bindingOf(syntax) < tightness ? this.bracketed(words) : words;
  }

  /** A formula that is yes or no, as a clause. */
  clause(syntax: Syntax, isSo = true): string {
    return new Conditions(this).clause(syntax, isSo);
  }

  /** For trying words out, since asides made there are not kept. */
  scratch(): Wording {
    return new Wording(this.names);
  }

  isFlag(syntax: Syntax): boolean {
    if (syntax.kind === "binary") return !SIGNS[syntax.op];
    if (syntax.kind === "unary") return syntax.op === "not";
    if (syntax.kind === "if") return this.isFlag(syntax.yes);
    if (syntax.kind === "gather") return sameName(syntax.name, "any");
    if (syntax.kind !== "name" && syntax.kind !== "member") return false;
    const isLocal = bareName(syntax) !== undefined && this.names.isLocal(syntax.name);
    return truthOf(syntax) !== undefined || (!isLocal && this.names.field(syntax.name)?.type.kind === "flag");
  }

  private words(syntax: Syntax): string {
    if (truthOf(syntax) !== undefined) return truthOf(syntax) ? "yes" : "no";
    if (this.isFlag(syntax)) return `1 if ${this.clause(syntax)}`;
    switch (syntax.kind) {
      case "number":
        return shown(syntax.value);
      case "text":
        return syntax.value.replaceAll("_", " ");
      case "name":
        return this.name(syntax.name);
      case "member":
        return this.member(syntax);
      case "call":
        return this.call(syntax.name, syntax.args);
      case "gather":
        return this.gathered(syntax);
      case "unary":
        return `minus ${this.part(syntax.of)}`;
      case "binary":
        return this.sum(syntax);
      case "if": {
        const [yes, test] = [this.value(syntax.yes, 1), this.clause(syntax.test)];
        return `${yes} if ${test}, and otherwise ${this.value(syntax.no)}`;
      }
      case "let":
        this.names = this.names.with([[syntax.name, syntax.name]], this.names.holder);
        this.asides.push(`${is(this.name(syntax.name))} ${this.value(syntax.value)}`);
        return this.value(syntax.body);
      case "label":
        return this.words(syntax.of);
      case "pool":
        return diceWords(syntax, this);
    }
  }

  private name(name: string): string {
    if (sameName(name, "nothing")) return "nothing";
    const isChoice = this.names.isWord(name) && !this.names.entry(name, "group") && this.isChoice(name);
    return isChoice ? (this.names.entry(name) ?? inSentence(name)) : this.names.noun(name);
  }

  private isChoice(name: string): boolean {
    const { entityTypes } = this.names.game.vocabulary;
    const isListed = entityTypes.some(({ fields }) =>
      fields.some(({ choices }) => choices.some(({ key }) => sameName(key, name))),
    );
    return isListed || this.names.entry(name) !== undefined;
  }

  private member(syntax: Syntax & { kind: "member" }): string {
    const { of, name } = syntax;
    if (bareName(syntax) !== undefined)
      return of.kind === "name" && sameName(of.name, "self") ? `your ${this.names.member(name)}` : this.name(name);
    const owner = this.part(of);
    if (sameName(name, "name")) return owner;
    const isEntry =
      (of.kind === "name" || of.kind === "member") &&
      this.names.entry(of.name, "group") !== undefined &&
      !this.names.isLocal(of.name);
    const label = this.names.member(name);
    if (isEntry) return `${owner} ${label}`;
    return owner.endsWith("”") ? `${the(label)} of ${owner}` : `${possessive(owner)} ${asNoun(label)}`;
  }

  /** "Half of" and "twice" would seem to take in whatever follows them, so before more of a sum they are signs. */
  private sum(syntax: Binary, isFollowed = false): string {
    const { base, extras } = extrasOf(syntax);
    if (extras.length > 0) {
      const more = extras.map(
        ({ amount, test, isSo, isLoss }) =>
          `${isLoss ? "minus" : "plus"} ${this.value(amount, 2)} ${isSo ? "if" : "unless"} ${this.clause(test)}`,
      );
      return [this.value(base, 1), ...more].join(", ");
    }
    const { op, left, right } = syntax;
    const [sign, binding] = SIGNS[op] ?? [op, 0];
    if (op === "/" && left.kind === "number" && right.kind === "number")
      return `${shown(left.value)}/${shown(right.value)}`;
    if (!isFollowed && op === "/" && isNumber(right, 2)) return `half of ${this.part(left)}`;
    if (!isFollowed && op === "*" && (isNumber(left, 2) || isNumber(right, 2)))
      return `twice ${this.part(isNumber(left, 2) ? right : left)}`;
    const operand = (side: Syntax, tightness: number, hasMore: boolean): string =>
      side.kind === "binary" && this.bindingOf(side) >= tightness
        ? this.sum(side, hasMore)
        : this.value(side, tightness);
    return `${operand(left, binding, true)} ${sign} ${operand(right, op === "+" ? binding : binding + 1, isFollowed)}`;
  }

  private call(name: string, args: readonly Syntax[]): string {
    const key = nameKey(name);
    if (key === "base" && args[0]) return this.part(args[0]).replace(/^(your|its|.*’s?) (?!.*’)|^/, "$&unmodified ");
    if (key === "min" || key === "max") {
      const [limit, other] = args.toSorted((one, next) => this.plainness(next) - this.plainness(one));
      if (args.length === 2 && limit && other && this.plainness(limit) > this.plainness(other))
        return `${this.value(other, other.kind === "binary" ? 0 : 1)}, but ${key === "max" ? "at least" : "at most"} ${this.value(limit, 1)}`;
      const end = `${key === "max" ? "high" : "low"}${args.length > 2 ? "est" : "er"}`;
      return `the ${end} of ${listed(args.map((arg) => this.part(arg)))}`;
    }
    if (key === "count" && args[0]) return numberOfThings(those(this.part(args[0])));
    if ((key === "highest" || key === "lowest") && args[0] && args[1])
      return `the total of the ${key} ${this.part(args[1])} of ${this.part(args[0])}`;
    const given = listed(args.map((arg) => this.value(arg, NOUNS.includes(key) ? TIGHTEST : 1)));
    const table = this.names.game.vocabulary.tables.get(key)?.about.label;
    if (table) return `${the(inSentence(table))} for ${given}`;
    return (FUNCTIONS.get(key) ?? `${the(inSentence(name))} of %`).replace("%", () => given);
  }

  /** Of two things of which the higher or lower counts, the plainer reads as a limit on the other. */
  private plainness(syntax: Syntax): number {
    return syntax.kind === "number" ? 2 : this.bindingOf(syntax) === TIGHTEST ? 1 : 0;
  }

  private gathered(syntax: Syntax & { kind: "gather" }): string {
    const { name, each, where } = syntax;
    const key = nameKey(name);

    const isByName = where?.kind === "binary" && where.op === "=" && sameName(bareName(where.left) ?? "", "name");
    if (key === "first" && isByName) {
      // Looking an entry up by its own name on another's sheet is only a way of saying "theirs".
      const name = this.value(where.right);
      const kind = this.names.heldIn(lastName(syntax.from));
      return bareName(where.right) === undefined || name === the(inSentence(kind?.one ?? ""))
        ? name
        : `whichever of ${this.part(syntax.from)} is ${name}`;
    }
    const [list, test] = [this.part(syntax.from), this.testOf(syntax)];
    const among = each && !test ? list : those(list, test);
    if (key === "count") return numberOfThings(among);
    if (!each) return (FUNCTIONS.get(key) ?? "%").replace("%", () => among);
    const measure = this.inside(syntax, () => this.value(each, 1)).replace(/\bits /g, "");
    if (key === "best") return `the one with the highest ${measure} among ${among}`;
    return `the ${key === "sum" ? "total" : key === "min" ? "lowest" : "highest"} ${measure} of ${among}`;
  }

  testOf(syntax: Syntax & { kind: "gather" }): string | undefined {
    const { where } = syntax;
    return where && this.inside(syntax, () => this.clause(where));
  }

  /** In `each` and `where`, names are those of one thing of the list. */
  private inside({ from }: Syntax & { kind: "gather" }, work: () => string): string {
    const outer = this.names;
    this.names = outer.with([], outer.heldIn(lastName(from)));
    const words = work();
    this.names = outer;
    return words;
  }

  /** What something is compared with, where a bare word is a choice or an entry. */
  object(syntax: Syntax): string {
    if (syntax.kind !== "name" || !this.names.isWord(syntax.name)) return this.value(syntax, 1);
    return this.names.entry(syntax.name) ?? inSentence(syntax.name);
  }

  bracketed(words: string, verb = "is"): string {
    if (!words.includes("(")) return `(${words})`;
    const letter = String.fromCharCode(65 + (this.asides.length % 26));
    this.asides.push(`${letter} ${verb} ${words}`);
    return verb === "is" ? letter : `${letter} holds`;
  }

  private bindingOf(syntax: Syntax): number {
    if (truthOf(syntax) === undefined && this.isFlag(syntax)) return 0;
    if (syntax.kind === "binary") return extrasOf(syntax).extras.length > 0 ? 0 : (SIGNS[syntax.op]?.[1] ?? 0);
    if (syntax.kind === "pool") return isPlainDice(syntax) ? TIGHTEST : 0;
    if (syntax.kind === "gather") return syntax.where ? 0 : 1;
    if (syntax.kind !== "call") return syntax.kind === "if" || syntax.kind === "let" ? 0 : TIGHTEST;
    const key = nameKey(syntax.name);
    if (NOUNS.includes(key)) return TIGHTEST;
    if (this.names.game.vocabulary.tables.has(key))
      return syntax.args.every((arg) => this.bindingOf(arg) === TIGHTEST) ? TIGHTEST : 0;
    return 0;
  }
}

function numberOfThings(things: string): string {
  return `the number of ${things.replace(/^the /, "")}`;
}
