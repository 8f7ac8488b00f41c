import type { Operator } from "../syntax/syntax.ts";
import { FLAG, NOTHING, NUMBER, type Slot, TEXT, type Type } from "../value.ts";
import type { Node } from "./tree.ts";

// These builders fold what is known at load, so that a game's options cost nothing in play.

export function constant(value: number | boolean | string | null, label?: string): Node {
  const type = value === null ? NOTHING : typeof value === "number" ? NUMBER : typeof value === "boolean" ? FLAG : TEXT;
  return label === undefined ? { kind: "constant", type, value } : { kind: "constant", type, value, label };
}

export function field(of: Node, slot: Slot): Node {
  return { kind: "field", type: slot.type, of, slot, base: false };
}

export function nameOf(subject: Node): Node {
  return field(subject, { index: 0, label: "name", type: TEXT, blank: "" });
}

export function not(of: Node): Node {
  return of.kind === "constant" ? constant(!of.value) : { kind: "unary", type: FLAG, op: "not", of };
}

export function choose(test: Node, yes: Node, no: Node, type: Type): Node {
  if (test.kind === "constant") return { ...(test.value ? yes : no), type };
  return { kind: "if", type, test, yes, no };
}

export function binary(op: Operator, left: Node, right: Node, at: number): Node {
  if (op === "and" || op === "or") {
    const neutral = op === "and";
    if (left.kind === "constant") return left.value === neutral ? right : left;
    if (right.kind === "constant" && right.value === neutral) return left;
    if (right.kind === "constant" && (left.kind === "local" || left.kind === "field")) return right;
  }
  if ((op === "=" || op === "!=") && left.kind === "constant" && right.kind === "constant") {
    return constant((left.value === right.value) === (op === "="));
  }
  if ((op === "+" || op === "-") && right.kind === "constant" && right.value === 0 && right.label) return left;
  return { kind: "binary", type: "+-*/".includes(op) ? NUMBER : FLAG, op, left, right, at };
}
