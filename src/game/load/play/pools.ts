import { constant } from "../../../formula/check/nodes.ts";
import { Bindings, newLocal, within } from "../../../formula/check/scope.ts";
import type { Node } from "../../../formula/check/tree.ts";
import { childrenOf, hasDice } from "../../../formula/check/walk.ts";
import { POOL } from "../../../formula/dice/pool-dice.ts";
import { sameName } from "../../../formula/suggest.ts";
import { NUMBER } from "../../../formula/value.ts";
import type { DocCursor } from "../../document/doc-cursor.ts";
import { KEYS } from "../../document/keys.ts";
import { labelOf } from "../../model/about.ts";
import type { PoolRule } from "../../model/play/choice.ts";
import type { Step } from "../../model/play/step.ts";
import { formulaOf, readNode } from "../formula.ts";
import type { GameScope } from "../scope.ts";
import { checkedName } from "./roll-builder.ts";

export const COLORS = ["red", "orange", "yellow", "green", "blue", "purple", "black", "white"] as const;

/** The modifiers that leave each die one die. */
const PER_DIE = ["compound", "reroll", "reroll once", "min", "max"];

export function readPoolRule(cursor: DocCursor, scope: GameScope): PoolRule | undefined {
  const written = cursor.isMap ? cursor.only(KEYS.pool).need("dice") : cursor;
  const before = cursor.problems.count;
  const node = readNode(written, scope, NUMBER);
  const color = cursor.get("color").choice(COLORS) ?? COLORS.find((each) => sameName(each, cursor.key));
  if (node.kind !== "pool" || "group" in node.source) {
    return cursor.problems.count > before
      ? undefined
      : written.fail("a pool is so many dice of one kind, as in (skill)d6");
  }
  if (node.modifiers.some(({ kind }) => !PER_DIE.includes(kind)) || childrenOf(node).some(hasDice)) {
    return written.fail(
      "a pool keeps each die apart, so it can only reroll (r) or compound (!!); read it with count, highest or sum",
    );
  }
  const die: Node = { ...node, source: { ...node.source, count: constant(1) }, settled: undefined };
  return { count: formulaOf(node.source.count), die: formulaOf(die), color };
}

/** The step `pool:`, which names pools for the steps after it. */
export function readPoolStep(cursor: DocCursor, outer: GameScope, steps: Step[]): GameScope {
  const names = new Bindings({ prefix: "roll" });
  for (const each of cursor.get("pool").pairs()) {
    const { index, label, type } = newLocal(outer, labelOf(checkedName(each)), POOL);
    const pool = readPoolRule(each, { ...outer, purpose: label });
    if (pool)
      steps.push({ kind: "pool", actor: formulaOf(outer.self), assignment: { kind: "pool", index, label, pool } });
    names.add(each.key, { kind: "local", index, label, type });
  }
  return within(outer, names);
}
