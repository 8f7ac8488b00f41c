import { binary, choose, constant } from "../../../formula/check/nodes.ts";
import type { Local } from "../../../formula/check/scope.ts";
import { Bindings, newLocal, within } from "../../../formula/check/scope.ts";
import type { Node } from "../../../formula/check/tree.ts";
import { childrenOf, hasDice, walk } from "../../../formula/check/walk.ts";
import { MIXED, MIXED_POOL, POOL } from "../../../formula/dice/pool-dice.ts";
import { sameName } from "../../../formula/suggest.ts";
import { NUMBER } from "../../../formula/value.ts";
import type { DocCursor } from "../../document/doc-cursor.ts";
import { KEYS } from "../../document/keys.ts";
import { labelOf } from "../../model/about.ts";
import type { PoolRule } from "../../model/play/choice.ts";
import type { Step } from "../../model/play/step.ts";
import { formulaOf, readNode } from "../formula.ts";
import type { GameScope } from "../scope.ts";
import { hold } from "./inputs.ts";
import { checkedName } from "./roll-builder.ts";

export const COLORS = ["red", "orange", "yellow", "green", "blue", "purple", "black", "white"] as const;

/** The modifiers that leave each die one die. */
const PER_DIE = ["compound", "reroll", "reroll once", "min", "max"];

function readPoolRule(cursor: DocCursor, scope: GameScope): PoolRule | undefined {
  const written = cursor.isMap ? cursor.only(KEYS.pool).need("dice") : cursor;
  const before = cursor.problems.count;
  const node = readNode(written, scope, NUMBER);
  const color = cursor.get("color").choice(COLORS) ?? COLORS.find((each) => sameName(each, cursor.key));
  if (node.kind !== "pool" || "group" in node.source) {
    // A fault in a name that it reads has been reported where that name is declared.
    return cursor.problems.count > before || (before > 0 && node.kind === "constant")
      ? undefined
      : written.fail("a pool is so many dice of one kind, as in (skill)d6");
  }
  if (node.modifiers.some(({ kind }) => !PER_DIE.includes(kind)) || childrenOf(node).some(hasDice)) {
    return written.fail(
      "a pool keeps each die apart, so it can only reroll (r) or compound (!!); read it with count, highest or sum",
    );
  }
  const die: Node = { ...node, source: { ...node.source, count: constant(1) }, settled: undefined };
  const sides = sidesOf(die);
  const count =
    sides.kind === "constant"
      ? node.source.count
      : choose(binary(">", sides, constant(0), 0), node.source.count, constant(0), NUMBER);
  return { count: formulaOf(count), die: formulaOf(die), color };
}

function sidesOf(die: Node): Node {
  const sides = die.kind === "pool" && "sides" in die.source ? die.source.sides : "fate";
  return sides === "fate" || sides.kind === "digits" ? constant(6) : sides;
}

export interface PoolPart {
  readonly local: Local;
  readonly pool: PoolRule;
}

/** One name under `pools:`. If it is a list, each item is a pool of its own, and `mixed` reads them as one. */
export function readPool(cursor: DocCursor, scope: GameScope): { parts: PoolPart[]; mixed: Node | undefined } {
  const name = labelOf(checkedName(cursor));
  const isMixed = cursor.doc?.kind === "list";
  const parts = (isMixed ? cursor.items() : [cursor]).map((each): PoolPart => {
    const pool = readPoolRule(each, scope) ?? {
      count: formulaOf(constant(0)),
      die: formulaOf(constant(0)),
      color: undefined,
    };
    const source = isMixed ? walk(sidesOf(pool.die.node)).find((it) => it.kind === "local" && it.index > 0) : undefined;
    return { local: newLocal(scope, source?.kind === "local" ? source.label : name, POOL), pool };
  });
  const args = parts.flatMap(({ local, pool }) => [local, sidesOf(pool.die.node)]);
  return { parts, mixed: isMixed ? { kind: "native", type: MIXED_POOL, native: MIXED, args } : undefined };
}

/** The step `pool:`, which names pools for the steps after it. */
export function readPoolStep(cursor: DocCursor, outer: GameScope, steps: Step[]): GameScope {
  const names = new Bindings({ prefix: "roll" });
  for (const each of cursor.get("pool").pairs()) {
    const { parts, mixed } = readPool(each, { ...outer, purpose: labelOf(each.key) });
    for (const {
      local: { index, label },
      pool,
    } of parts)
      steps.push({ kind: "pool", actor: formulaOf(outer.self), assignment: { kind: "pool", index, label, pool } });
    const whole = mixed ? hold(mixed, labelOf(each.key), outer, steps) : parts[0]?.local;
    if (whole) names.add(each.key, whole);
  }
  return within(outer, names);
}
