// Trees for going through a list's entries, and for comparing them.

import { FLAG, type Members, type Slot } from "../value.ts";
import { binary, constant, field, nameOf, not } from "./nodes.ts";
import { type Local, newLocal, type Scope } from "./scope.ts";
import type { Node, NodeOf } from "./tree.ts";
import { walk } from "./walk.ts";

/**
 * Makes a gather skip the entries that do not count, and take a stack as so many pieces. A formula that reads the
 * quantity has already allowed for it, and `first` finds an empty stack so that a step can refill it.
 */
export function overPieces(gather: NodeOf<"gather">, it: Local, { counted, quantity }: Members): Node {
  const { fold } = gather;
  let { where, each } = gather;
  if (quantity && !readsSlot(each, quantity)) {
    const pieces = field(it, quantity);
    if (fold === "sum") each = each.kind === "constant" && each.value === 1 ? pieces : binary("*", each, pieces, 0);
    else if (fold !== "first" && !readsSlot(where, quantity)) {
      where = binary("and", binary(">", pieces, constant(0), 0), where, 0);
    }
  }
  return { ...gather, each, where: counted ? binary("and", field(it, counted), where, 0) : where };
}

/** Whether a formula reads a slot, itself or through values of the same thing. */
export function readsSlot(node: Node, slot: Slot): boolean {
  const formulas = new Set([node]);
  for (const formula of formulas) {
    const parts = walk(formula);
    const inner = new Set(parts.flatMap((part) => (part.kind === "gather" ? part.index : [])));
    for (const part of parts) {
      if (part.kind !== "field" || part.of.kind !== "local" || inner.has(part.of.index)) continue;
      if (part.slot === slot) return true;
      if (part.slot.formula) formulas.add(part.slot.formula.node);
    }
  }
  return false;
}

/** Whether a list has an entry of this name. */
export function hasNamed(list: Node, shape: Members, name: Node, scope: Scope): Node {
  return anyOf(list, shape, scope, (it) => binary("=", nameOf(it), name, 0));
}

/** Whether two lists have the same entries, in any order. */
export function sameEntries(one: Node, other: Node, shape: Members, scope: Scope): Node {
  const within = (part: Node, whole: Node): Node =>
    not(anyOf(part, shape, scope, (it) => not(hasNamed(whole, shape, nameOf(it), scope))));
  return binary("and", within(one, other), within(other, one), 0);
}

function anyOf(from: Node, shape: Members, scope: Scope, test: (it: Local) => Node): Node {
  const it = newLocal(scope, shape.one, { kind: "subject", shape });
  const where = test(it);
  return overPieces(
    { kind: "gather", type: FLAG, fold: "any", from, index: it.index, each: constant(true), where },
    it,
    shape,
  );
}

/** Whether a node spells out one entry of a group, as `Wits` and `target.Wits` do. */
export function isSpelledOut(node: Node): boolean {
  if (node.kind !== "field" || node.type.kind !== "subject" || node.of.type.kind !== "subject") return false;
  return node.of.type.shape.member(`${node.type.shape.one}.${node.slot.label}`) === node.slot;
}
