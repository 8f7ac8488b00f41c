/**
 * Arithmetic on whole distributions. It is right only because the operands of one node roll separate dice: whatever
 * they share is a local, and the solver has given each local one value before it comes here.
 */

import type { Node, NodeOf } from "../../formula/check/tree.ts";
import { checkHandful, checkModifiers, facesOf, mapModifiers, mapSource } from "../../formula/dice/pool.ts";
import { applyMath, compare, operate } from "../../formula/run/arithmetic.ts";
import type { Handful } from "../../formula/syntax/syntax.ts";
import { solveDice, solveGroup } from "../pools/solve-pool.ts";
import { Bins, higher, mapped, negated, paired, plus, type Spread, versus } from "./distribution.ts";
import { COST, type Effort } from "./effort.ts";

/** Yes and no are 1 and 0 here. */
type Solve = (node: Node) => Spread;

/** Whether `combine` knows this node, provided that its operands have no effect but their values. */
export function combines(node: Node): boolean {
  if (node.kind === "binary") return node.left.type.kind === "number" && node.op !== "and" && node.op !== "or";
  return node.kind === "math" || node.kind === "label" || (node.kind === "unary" && node.op === "-");
}

export function combine(node: Node, solve: Solve, effort: Effort): Spread {
  if (node.kind === "label") return solve(node.of);
  if (node.kind === "unary") return negated(solve(node.of));
  if (node.kind === "binary") return combineTwo(node, solve(node.left), solve(node.right), effort);
  if (node.kind === "pool") return combinePool(node, solve, effort);
  if (node.kind !== "math") throw new Error(`a ${node.kind} has no independent operands`);
  const args = node.args.map((arg) => solve(arg));
  if (node.name === "max") return args.reduce((a, b) => higher(a, b, effort));
  if (node.name === "min") return negated(args.map(negated).reduce((a, b) => higher(a, b, effort)));
  return mapped(args[0] as Spread, (total) => applyMath(node.name, [total]), effort);
}

function combineTwo({ op, at }: NodeOf<"binary">, left: Spread, right: Spread, effort: Effort): Spread {
  if (op === "and" || op === "or") throw new Error(`${op} may never roll its right side`);
  if (op === "+" || op === "-") return plus(left, op === "+" ? right : negated(right), effort);
  if (op === "*" || op === "/") return paired(left, right, (a, b) => operate(op, a, b, at) as number, effort);
  effort.spend((left.totals.length + right.totals.length) * COST.call);
  const { wins, ties, losses } = versus(left, right);
  const bins = new Bins();
  bins.add(Number(compare(op, 1, 0)), wins);
  bins.add(Number(compare(op, 0, 0)), ties);
  bins.add(Number(compare(op, 0, 1)), losses);
  return bins.spread(false);
}

/** Only the items of a group, or the number of dice, may still be random: the solver has settled every other part. */
function combinePool({ source, modifiers, at }: NodeOf<"pool">, solve: Solve, effort: Effort): Spread {
  const settled = (part: Node): number => solve(part).totals[0] as number;
  const numbers = mapModifiers(modifiers, settled);
  if ("group" in source) {
    checkModifiers(numbers, undefined, at);
    return solveGroup(source.group.map(solve), numbers, effort);
  }
  const counts = solve(source.count);
  const { sides } = mapSource(source, settled) as Handful<number>;
  for (const count of counts.totals) checkHandful({ count, sides }, at);
  checkModifiers(numbers, facesOf(sides), at);
  return solveDice(counts, sides, numbers, effort);
}
