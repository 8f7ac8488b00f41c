import { DIE, FACE, holdsDice } from "../dice/pool-dice.ts";
import { FormulaError } from "../error.ts";
import { nameKey, unknown } from "../suggest.ts";
import { NUMBER, TEXT, type Type } from "../value.ts";
import { constant, field, nameOf } from "./nodes.ts";
import type { Scope } from "./scope.ts";
import { newLocal } from "./scope.ts";
import type { Node } from "./tree.ts";

export function describeType(type: Type): string {
  switch (type.kind) {
    case "number":
      return "a number";
    case "flag":
      return "yes or no";
    case "subject":
      return `one ${type.shape.one}`;
    case "list":
      if (holdsDice(type)) return "a pool of dice";
      return `a list (each one ${type.shape.one})`;
    default:
      return type.kind;
  }
}

export function requireDice(scope: Scope, at: number): void {
  if (scope.noDice !== undefined) throw new FormulaError(`dice cannot be rolled here: ${scope.noDice}`, at);
}

/** Reads a node as the wanted type: an entry as its number, unrolled dice as their roll, yes as 1. */
export function convert(node: Node, wanted: Type, scope: Scope, at: number): Node {
  const { type } = node;
  if (wanted.kind === "number") {
    if (type.kind === "subject" && type.shape.main) return field(node, type.shape.main);
    if (type.kind === "list" && holdsDice(type)) {
      const die = newLocal(scope, DIE.one, { kind: "subject", shape: type.shape });
      const [each, where] = [field(die, FACE), constant(true)];
      return { kind: "gather", type: NUMBER, fold: "sum", from: node, index: die.index, each, where };
    }
    if (type.kind === "flag") return { kind: "math", type: NUMBER, name: "number", args: [node] };
    if (type.kind === "dice") {
      requireDice(scope, at);
      return { kind: "unroll", type: NUMBER, of: node, roller: scope.roller, purpose: scope.purpose };
    }
  }
  if (wanted.kind === "text") {
    if (type.kind === "subject") return nameOf(node);
    if (type.kind === "nothing") return constant("");
    if (node.kind === "constant" && typeof node.value === "string" && node.value !== "" && wanted.choices) {
      const choice = choiceNamed(wanted.choices, node.value);
      if (choice === undefined) throw new FormulaError(unknown("choice", node.value, wanted.choices), at);
      return { ...node, value: choice };
    }
  }
  if (type.kind === "nothing" && (wanted.kind === "subject" || wanted.kind === "dice")) return node;
  if (sameType(type, wanted)) return node;
  const fault = `this is ${describeType(type)}, where ${describeType(wanted)} is needed`;
  throw new FormulaError(fault + mendFor(node, wanted), at);
}

function mendFor({ kind, type }: Node, wanted: Type): string {
  if (wanted.kind === "flag" && type.kind !== "text") return "; compare it with something, as in '… > 0'";
  if (wanted.kind !== "number") return "";
  if (type.kind === "subject") return "; name one of its fields after a dot";
  return kind === "lookup" ? "; a table gives numbers only if every row has a plain number" : "";
}

export function choiceNamed(choices: readonly string[], name: string): string | undefined {
  const key = nameKey(name);
  return choices.find((choice) => nameKey(choice) === key);
}

/** The type in which two things can be compared, or be the branches of one `if`. */
export function commonType(a: Type, b: Type): Type {
  if (a.kind === "nothing") return b;
  if (b.kind === "nothing") return a;
  if (a.kind === "text" && b.kind === "text") {
    return a.choices && b.choices ? { kind: "text", choices: [...new Set([...a.choices, ...b.choices])] } : TEXT;
  }
  if (a.kind === "text" || b.kind === "text") return TEXT;
  return sameType(a, b) ? a : NUMBER;
}

function sameType(a: Type, b: Type): boolean {
  return a.kind === b.kind && (!("shape" in a && "shape" in b) || a.shape === b.shape);
}
