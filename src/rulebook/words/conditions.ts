import { sameName } from "../../formula/suggest.ts";
import type { Syntax } from "../../formula/syntax/syntax.ts";
import { shown } from "../format.ts";
import { a, chosen, has, inSentence, is, joinedClauses, listed, stated, the } from "./english.ts";
import { bareName, combined, lastName, truthOf } from "./fold.ts";
import { anyOf, someOf } from "./gathering.ts";
import type { Wording } from "./wording.ts";

type Binary = Syntax & { kind: "binary" };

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

/** Puts formulas that are yes or no in words, as clauses. `Wording` words the values in them. */
export class Conditions {
  constructor(private readonly wording: Wording) {}

  clause(syntax: Syntax, isSo = true): string {
    const name = bareName(syntax);
    if (truthOf(syntax) !== undefined) return truthOf(syntax) === isSo ? "always" : "never";
    if (name !== undefined) {
      const { owner, label } = this.wording.names.find(name);
      return owner ? stated(owner, label, isSo) : chosen(label, isSo);
    }
    if (syntax.kind === "member")
      return stated(this.wording.part(syntax.of), this.wording.names.member(syntax.name), isSo);
    if (syntax.kind === "unary" && syntax.op === "not") return this.clause(syntax.of, !isSo);
    if (syntax.kind === "binary")
      return syntax.op === "and" || syntax.op === "or" ? this.joined(syntax, isSo) : this.compared(syntax, isSo);
    if (syntax.kind === "if") {
      const branch = (test: Syntax, then: Syntax): Syntax => combined("and", test, then);
      const otherwise: Syntax = { kind: "unary", op: "not", of: syntax.test, at: 0 };
      return this.clause(combined("or", branch(syntax.test, syntax.yes), branch(otherwise, syntax.no)), isSo);
    }
    if (syntax.kind === "gather") return anyOf(this.wording.part(syntax.from), this.wording.testOf(syntax), isSo);
    return `${this.wording.value(syntax)} ${isSo ? "holds" : "does not hold"}`;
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
      if (operandsOf(inner).some(isJoined)) return this.wording.bracketed(words, "holds when");
      const isEither = (inner.op === "or") === (isSo === (inner === part));
      const isMerged = operandsOf(inner).some(
        (it) => !words.includes(this.wording.scratch().clause(it, isSo === (inner === part))),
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
    const [one, other] = [left, right].map((test) => this.wording.scratch().value(test.left));
    if (one !== other) return undefined;
    return `${is(this.wording.value(left.left, 1))}${isSo ? "" : " not"} from ${this.wording.value(left.right, 1)} to ${this.wording.value(right.right, 1)}`;
  }

  /** `size = small or size = large` is "the size is small or large". */
  private oneSubject(parts: readonly Syntax[], op: string, isSo: boolean): string | undefined {
    const tests = parts.flatMap((part) =>
      part.kind === "binary" && part.op === "=" && !isNothing(part.right) ? part : [],
    );
    const subjects = new Set(tests.map(({ left }) => this.wording.scratch().value(left)));
    const [first] = tests;
    if (op !== "or" || !first || tests.length < parts.length || subjects.size > 1) return undefined;
    const objects = tests.map(({ right }) => this.objectOf(first.left, right));
    return `${this.being(first.left)} ${isSo ? listed(objects, "or") : `neither ${objects.join(" nor ")}`}`;
  }

  private compared({ op: written, left, right }: Binary, isSo: boolean): string {
    if (written === "in" && (right.kind === "name" || right.kind === "member") && sameName(right.name, "effects")) {
      const holder = right.kind === "name" ? "you" : this.wording.part(right.of);
      return `${isSo ? has(holder) : `${holder} ${holder === "you" ? "do" : "does"} not have`} the effect “${this.wording.object(left)}”`;
    }
    if (written === "in")
      return `${is(this.wording.object(left))}${isSo ? "" : " not"} among ${this.wording.value(right, 1)}`;
    const op = isSo ? written : (OPPOSITES[written] ?? written);
    if (ORDERS[op]) {
      const isCount = left.kind === "gather" && sameName(left.name, "count") && right.kind === "number";
      const some =
        isCount &&
        someOf(`${ORDERS[op]} ${shown(right.value)}`, this.wording.part(left.from), this.wording.testOf(left) ?? "");
      if (some) return some;
      const [start, limit] = [this.being(left), this.wording.value(right, 1)];
      return `${start} ${right.kind === "number" && BOUNDS[op] ? `${limit} ${BOUNDS[op]}` : `${ORDERS[op]} ${limit}`}`;
    }
    if (isNothing(right)) return this.presence(left, op === "!=");
    if (truthOf(right) !== undefined) return this.clause(left, truthOf(right) === (op === "="));
    const subject = this.wording.value(left, 1);
    const isWhole =
      right.kind === "call" &&
      sameName(right.name, "floor") &&
      right.args[0] &&
      this.wording.scratch().value(right.args[0]) === subject;
    const start = this.isFace(left) ? "it shows" : is(subject);
    return `${start}${op === "=" ? "" : " not"} ${isWhole ? "a whole number" : this.objectOf(left, right)}`;
  }

  /** The subject and verb of a comparison. */
  private being(syntax: Syntax): string {
    return this.isFace(syntax) ? "it shows" : is(this.wording.value(syntax, 1));
  }

  private isFace(syntax: Syntax): boolean {
    return (
      syntax.kind === "name" &&
      sameName(syntax.name, "face") &&
      !this.wording.names.field("face") &&
      !this.wording.names.isLocal("face")
    );
  }

  /** An outcome's name may be any words, such as "at a price", and so is set in quotes. */
  private objectOf(subject: Syntax, syntax: Syntax): string {
    const isOutcome = sameName(lastName(subject), "outcome");
    if (!isOutcome || (syntax.kind !== "name" && syntax.kind !== "text")) return this.wording.object(syntax);
    return `“${inSentence(syntax.kind === "name" ? syntax.name : syntax.value)}”`;
  }

  private presence(syntax: Syntax, isThere: boolean): string {
    const name = bareName(syntax);
    const { owner, label } =
      name !== undefined
        ? this.wording.names.find(name)
        : syntax.kind === "member"
          ? { owner: this.wording.part(syntax.of), label: this.wording.names.member(syntax.name) }
          : { owner: undefined, label: undefined };
    if (label === undefined) return `${is(this.wording.part(syntax))} ${isThere ? "there" : "missing"}`;
    return `${owner ? has(owner, isThere) : isThere ? "there is" : "there is no"} ${the(label).startsWith("“") ? the(label) : isThere ? a(label) : label}`;
  }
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
