import { mapPool } from "../dice/pool.ts";
import { FormulaError } from "../error.ts";
import { unknown } from "../suggest.ts";
import type { Syntax } from "../syntax/syntax.ts";
import { FLAG, type Members, NUMBER, type Type } from "../value.ts";
import { checkCall, checkGather } from "./calls.ts";
import { hasNamed, isSpelledOut, sameEntries } from "./entries.ts";
import { checkMember, checkName, checkPrefixed, isKnown } from "./names.ts";
import { binary, choose, constant, nameOf, not } from "./nodes.ts";
import { Bindings, newLocal, type Scope, within } from "./scope.ts";
import type { Node } from "./tree.ts";
import { choiceNamed, commonType, convert, describeType, requireDice } from "./types.ts";

export type Checker = typeof checkFormula;
type Binary = Extract<Syntax, { kind: "binary" }>;

/** Gives every name its meaning and every part its type, or throws a `FormulaError`. */
export function checkFormula(syntax: Syntax, scope: Scope, wanted?: Type): Node {
  const node = infer(syntax, scope, wanted);
  return wanted ? convert(node, wanted, scope, syntax.at) : node;
}

/** For a name that holds one result: unrolled dice are rolled. */
export function checkResult(syntax: Syntax, scope: Scope): Node {
  const node = checkFormula(syntax, scope);
  return node.type.kind === "dice" ? convert(node, NUMBER, scope, syntax.at) : node;
}

/** `hint` lets a bare word be read as one of the choices that would fit. */
function infer(syntax: Syntax, scope: Scope, hint: Type | undefined): Node {
  switch (syntax.kind) {
    case "number":
    case "text":
      return constant(syntax.value);
    case "name": {
      const choices = (hint?.kind === "text" && hint.choices) || [];
      const choice = choiceNamed(choices, syntax.name);
      if (choice !== undefined) return { kind: "constant", type: { kind: "text", choices }, value: choice };
      return checkName(syntax.name, syntax.at, scope, choices);
    }
    case "member":
      return checkPrefixed(syntax, scope) ?? checkMember(checkFormula(syntax.of, scope), syntax.name, syntax.at, scope);
    case "call":
      return checkCall(syntax, scope, checkFormula);
    case "gather":
      return checkGather(syntax, scope, checkFormula);
    case "unary": {
      if (syntax.op === "not") return not(checkFormula(syntax.of, scope, FLAG));
      if (syntax.of.kind === "number") return constant(0 - syntax.of.value);
      return { kind: "unary", type: NUMBER, op: "-", of: checkFormula(syntax.of, scope, NUMBER) };
    }
    case "binary":
      return inferBinary(syntax, scope);
    case "if": {
      const test = checkFormula(syntax.test, scope, FLAG);
      const yes = infer(syntax.yes, scope, hint);
      const no = infer(syntax.no, scope, hint ?? yes.type);
      const type = hint?.kind === "number" ? hint : commonType(yes.type, no.type);
      return choose(test, convert(yes, type, scope, syntax.yes.at), convert(no, type, scope, syntax.no.at), type);
    }
    case "let": {
      const value = checkResult(syntax.value, scope);
      const local = newLocal(scope, syntax.name, value.type);
      const body = checkFormula(
        syntax.body,
        within(scope, new Bindings({ hides: true }).add(syntax.name, local)),
        hint,
      );
      return { kind: "let", type: body.type, index: local.index, label: syntax.name, value, body };
    }
    case "label":
      return { kind: "label", type: NUMBER, label: syntax.label, of: checkFormula(syntax.of, scope, NUMBER) };
    case "pool": {
      requireDice(scope, syntax.at);
      const { source, modifiers, settled } = mapPool(syntax, (part) => checkFormula(part, scope, NUMBER));
      const { roller, purpose } = scope;
      return { kind: "pool", type: NUMBER, at: syntax.at, roller, purpose, source, modifiers, settled };
    }
  }
}

function inferBinary(syntax: Binary, scope: Scope): Node {
  const { op, at } = syntax;
  if (op === "in") return inferMembership(syntax, scope);
  if (op === "=" || op === "!=") return inferEquality(op, syntax, scope);
  const type = op === "and" || op === "or" ? FLAG : NUMBER;
  return binary(op, checkFormula(syntax.left, scope, type), checkFormula(syntax.right, scope, type), at);
}

function inferEquality(op: "=" | "!=", syntax: Binary, scope: Scope): Node {
  const [a, b] = comparable(wordLast(syntax, scope), scope);
  const { type } = a;
  if (type.kind === "list") {
    const same = sameEntries(a, b, type.shape, scope);
    return op === "=" ? same : not(same);
  }
  const byName = type.kind === "subject" && type.shape.sameByName && b.kind !== "constant";
  return byName ? binary(op, nameOf(a), nameOf(b), syntax.at) : binary(op, a, b, syntax.at);
}

/** `Scout = calling` reads as `calling = Scout`, since it is the other side that says what a bare word means. */
function wordLast(syntax: Binary, scope: Scope): Binary {
  const { left, right } = syntax;
  const wordIn = (side: Syntax): string | undefined =>
    side.kind === "text" ? side.value : side.kind === "name" && !isKnown(side.name, scope) ? side.name : undefined;
  const word = wordIn(left);
  if (word === undefined || wordIn(right) !== undefined || (right.kind !== "name" && right.kind !== "member"))
    return syntax;
  const { type } = checkFormula(right, scope);
  const meant =
    type.kind === "subject"
      ? type.shape.entryName(word)
      : type.kind === "text" && choiceNamed(type.choices ?? [], word);
  return meant ? { ...syntax, left: right, right: left } : syntax;
}

function comparable({ left, right }: Binary, scope: Scope): [Node, Node] {
  const a = checkFormula(left, scope);
  // `Wits = target.Wits` compares the two numbers, since comparing two named entries for identity is pointless.
  if (isSpelledOut(a) && a.type.kind === "subject" && a.type.shape.main && isOneEntry(right, scope)) {
    return [convert(a, NUMBER, scope, left.at), checkFormula(right, scope, NUMBER)];
  }
  if (a.type.kind === "subject") {
    const name = entryNamed(right, a.type.shape, scope);
    if (name) return [nameOf(a), name];
  }
  const b = infer(right, scope, a.type.kind === "text" ? a.type : undefined);
  if (b.type.kind === "nothing" && a.type.kind !== "text") return [a, convert(b, a.type, scope, right.at)];
  const common = commonType(a.type, b.type);
  const type = a.type.kind === "text" && b.kind === "constant" ? a.type : common.kind === "dice" ? NUMBER : common;
  return [convert(a, type, scope, left.at), convert(b, type, scope, right.at)];
}

function isOneEntry(syntax: Syntax, scope: Scope): boolean {
  const isPath = syntax.kind === "member" || (syntax.kind === "name" && isKnown(syntax.name, scope));
  return isPath && isSpelledOut(checkFormula(syntax, scope));
}

function inferMembership({ left, right }: Binary, scope: Scope): Node {
  const dry = { ...scope, noDice: "'in' only looks through a list" };
  const from = checkFormula(right, dry);
  if (from.type.kind !== "list") {
    throw new FormulaError(`this is ${describeType(from.type)}, where a list is needed`, right.at);
  }
  const { shape } = from.type;
  const name = entryNamed(left, shape, scope) ?? checkFormula(left, dry, { kind: "text" });
  return hasNamed(from, shape, name, scope);
}

/** Entries are compared by name, so that a formula can mention one that its character does not hold. */
function entryNamed(syntax: Syntax, shape: Members, scope: Scope): Node | undefined {
  if (syntax.kind === "text") return constant(shape.entryName(syntax.value) ?? syntax.value);
  if (syntax.kind !== "name") return undefined;
  const name = shape.entryName(syntax.name);
  if (name !== undefined) return constant(name);
  if (isKnown(syntax.name, scope)) return undefined;
  throw new FormulaError(unknown(shape.one, syntax.name, shape.entryNames()), syntax.at);
}
