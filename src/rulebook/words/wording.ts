import { nameKey, sameName } from "../../formula/suggest.ts";
import type { Syntax } from "../../formula/syntax/syntax.ts";
import { shown } from "../format.ts";
import { diceWords, isPlainDice } from "./dice.ts";
import { a, asNoun, chosen, has, inSentence, is, joinedClauses, listed, possessive, stated, the } from "./english.ts";
import { bareName, combined, extrasOf, isNumber, lastName, truthOf } from "./fold.ts";
import { anyOf, someOf, those } from "./gathering.ts";
import type { Names } from "./names.ts";

type Binary = Syntax & { kind: "binary" };

const SIGNS: Readonly<Record<string, readonly [sign: string, binding: number]>> = {
  "+": ["+", 1],
  "-": ["−", 1],
  "*": ["×", 2],
  "/": ["÷", 2],
};
const TIGHTEST = 3;
const OPPOSITES: Readonly<Record<string, string>> = {
  "<": ">=",
  "<=": ">",
  ">": "<=",
  ">=": "<",
  "=": "!=",
  "!=": "=",
};
const ORDERS: Readonly<Record<string, string>> = {
  "<": "less than",
  "<=": "at most",
  ">": "more than",
  ">=": "at least",
};

/** How a comparison with a plain number ends. */
const BOUNDS: Readonly<Record<string, string>> = { "<=": "or less", ">=": "or more" };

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

  constructor(private names: Names) {}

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
    const name = bareName(syntax);
    if (truthOf(syntax) !== undefined) return truthOf(syntax) === isSo ? "always" : "never";
    if (name !== undefined) {
      const { owner, label } = this.names.find(name);
      return owner ? stated(owner, label, isSo) : chosen(label, isSo);
    }
    if (syntax.kind === "member") return stated(this.part(syntax.of), this.names.member(syntax.name), isSo);
    if (syntax.kind === "unary" && syntax.op === "not") return this.clause(syntax.of, !isSo);
    if (syntax.kind === "binary")
      return syntax.op === "and" || syntax.op === "or" ? this.joined(syntax, isSo) : this.compared(syntax, isSo);
    if (syntax.kind === "if") {
      const branch = (test: Syntax, then: Syntax): Syntax => combined("and", test, then);
      const otherwise: Syntax = { kind: "unary", op: "not", of: syntax.test, at: 0 };
      return this.clause(combined("or", branch(syntax.test, syntax.yes), branch(otherwise, syntax.no)), isSo);
    }
    if (syntax.kind === "gather") return anyOf(this.part(syntax.from), this.testOf(syntax), isSo);
    return `${this.value(syntax)} ${isSo ? "holds" : "does not hold"}`;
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

  private testOf(syntax: Syntax & { kind: "gather" }): string | undefined {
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

  private joined(syntax: Binary, isSo: boolean): string {
    const word = (syntax.op === "and") === isSo ? "and" : "or";
    const parts = operandsOf(syntax);
    const alike = this.oneSubject(parts, syntax.op, isSo) ?? this.span(syntax, isSo);
    if (alike) return alike;
    let isMixed = false;
    const clauses = parts.map((part) => {
      const inner = part.kind === "unary" ? part.of : part;
      const words = this.clause(part, isSo);
      if (!isJoined(inner) || this.oneSubject(operandsOf(inner), inner.op, isSo) || this.span(inner, isSo))
        return words;
      isMixed = true;
      if (operandsOf(inner).some(isJoined)) return this.bracketed(words, "holds when");
      const isEither = (inner.op === "or") === (isSo === (inner === part));
      const isMerged = operandsOf(inner).some(
        (it) => !words.includes(new Wording(this.names).clause(it, isSo === (inner === part))),
      );
      return isMerged ? words : `${isEither ? "either" : "both"} ${words}`;
    });
    if (isMixed) return clauses.join(`, ${word} `);
    return joinedClauses(clauses, word);
  }

  /** `size >= 1 and size <= 5` is "the size is from 1 to 5". */
  private span({ op, left, right }: Binary, isSo: boolean): string | undefined {
    if (op !== "and" || left.kind !== "binary" || right.kind !== "binary" || left.op !== ">=" || right.op !== "<=")
      return undefined;
    const [one, other] = [left, right].map((test) => new Wording(this.names).value(test.left));
    if (one !== other) return undefined;
    return `${is(this.value(left.left, 1))}${isSo ? "" : " not"} from ${this.value(left.right, 1)} to ${this.value(right.right, 1)}`;
  }

  /** `size = small or size = large` is "the size is small or large". */
  private oneSubject(parts: readonly Syntax[], op: string, isSo: boolean): string | undefined {
    const tests = parts.flatMap((part) =>
      part.kind === "binary" && part.op === "=" && !isNothing(part.right) ? part : [],
    );
    const subjects = new Set(tests.map(({ left }) => new Wording(this.names).value(left)));
    const [first] = tests;
    if (op !== "or" || !first || tests.length < parts.length || subjects.size > 1) return undefined;
    const objects = tests.map(({ right }) => this.objectOf(first.left, right));
    return `${this.being(first.left)} ${isSo ? listed(objects, "or") : `neither ${objects.join(" nor ")}`}`;
  }

  private compared({ op: written, left, right }: Binary, isSo: boolean): string {
    if (written === "in" && (right.kind === "name" || right.kind === "member") && sameName(right.name, "effects")) {
      const holder = right.kind === "name" ? "you" : this.part(right.of);
      return `${isSo ? has(holder) : `${holder} ${holder === "you" ? "do" : "does"} not have`} the effect “${this.object(left)}”`;
    }
    if (written === "in") return `${is(this.object(left))}${isSo ? "" : " not"} among ${this.value(right, 1)}`;
    const op = isSo ? written : (OPPOSITES[written] ?? written);
    if (ORDERS[op]) {
      const isCount = left.kind === "gather" && sameName(left.name, "count") && right.kind === "number";
      const some =
        isCount && someOf(`${ORDERS[op]} ${shown(right.value)}`, this.part(left.from), this.testOf(left) ?? "");
      if (some) return some;
      const [start, limit] = [this.being(left), this.value(right, 1)];
      return `${start} ${right.kind === "number" && BOUNDS[op] ? `${limit} ${BOUNDS[op]}` : `${ORDERS[op]} ${limit}`}`;
    }
    if (isNothing(right)) return this.presence(left, op === "!=");
    if (truthOf(right) !== undefined) return this.clause(left, truthOf(right) === (op === "="));
    const subject = this.value(left, 1);
    const isWhole =
      right.kind === "call" &&
      sameName(right.name, "floor") &&
      right.args[0] &&
      new Wording(this.names).value(right.args[0]) === subject;
    const start = this.isFace(left) ? "it shows" : is(subject);
    return `${start}${op === "=" ? "" : " not"} ${isWhole ? "a whole number" : this.objectOf(left, right)}`;
  }

  /** The subject and verb of a comparison. */
  private being(syntax: Syntax): string {
    return this.isFace(syntax) ? "it shows" : is(this.value(syntax, 1));
  }

  private isFace(syntax: Syntax): boolean {
    return (
      syntax.kind === "name" &&
      sameName(syntax.name, "face") &&
      !this.names.field("face") &&
      !this.names.isLocal("face")
    );
  }

  /** An outcome's name may be any words, such as "at a price", and so is set in quotes. */
  private objectOf(subject: Syntax, syntax: Syntax): string {
    const isOutcome = sameName(lastName(subject), "outcome");
    if (!isOutcome || (syntax.kind !== "name" && syntax.kind !== "text")) return this.object(syntax);
    return `“${inSentence(syntax.kind === "name" ? syntax.name : syntax.value)}”`;
  }

  private presence(syntax: Syntax, isThere: boolean): string {
    const name = bareName(syntax);
    const { owner, label } =
      name !== undefined
        ? this.names.find(name)
        : syntax.kind === "member"
          ? { owner: this.part(syntax.of), label: this.names.member(syntax.name) }
          : { owner: undefined, label: undefined };
    if (label === undefined) return `${is(this.part(syntax))} ${isThere ? "there" : "missing"}`;
    return `${owner ? has(owner, isThere) : isThere ? "there is" : "there is no"} ${the(label).startsWith("“") ? the(label) : isThere ? a(label) : label}`;
  }

  /** What something is compared with, where a bare word is a choice or an entry. */
  object(syntax: Syntax): string {
    if (syntax.kind !== "name" || !this.names.isWord(syntax.name)) return this.value(syntax, 1);
    return this.names.entry(syntax.name) ?? inSentence(syntax.name);
  }

  private bracketed(words: string, verb = "is"): string {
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

function isJoined(syntax: Syntax): syntax is Binary {
  return syntax.kind === "binary" && (syntax.op === "and" || syntax.op === "or");
}

function isNothing(syntax: Syntax): boolean {
  return syntax.kind === "name" && sameName(syntax.name, "nothing");
}

function operandsOf({ op, left, right }: Binary): Syntax[] {
  return [left, right].flatMap((side) => (side.kind === "binary" && side.op === op ? operandsOf(side) : side));
}
