/** Tables, and the functions that the engine supplies. */

import { nameOf } from "../../../formula/check/nodes.ts";
import type { Node, NodeOf } from "../../../formula/check/tree.ts";
import { renderValue } from "../../../formula/explain/render.ts";
import { lookUp } from "../../../formula/run/arithmetic.ts";
import type { Type, Value } from "../../../formula/value.ts";
import type { GameTable } from "../../../game/model/table.ts";
import { ANY, type Code, constant, flag, GIVE_UP, INT, js, NO, ranged, widest } from "../code.ts";
import { compared } from "../operators.ts";
import type { Scope } from "../scope.ts";
import { distanceBetween } from "../state/fight-facts.ts";
import type { Unit } from "../unit.ts";
import { ofPools } from "./figures.ts";
import { formula, text } from "./formula.ts";

/** A table with more rows is left to find its own. */
const MOST_ROWS = 64;

export function lookup(scope: Scope, { table, key, type }: NodeOf<"lookup">): Code {
  const { unit } = scope;
  const { rows } = table as GameTable;
  const results = rows.map(({ result }) => constant(unit.layout.encode(result)));
  const find = unit.define("lookup", table, [ANY], (out, wanted) => {
    for (const [at, { key: written, range }] of rows.length > MOST_ROWS ? [] : rows.entries()) {
      const isIt = range
        ? flag(js`${wanted}>=${range.low}&&${wanted}<=${range.high}`)
        : compared(wanted, "=", text(unit, written));
      if ((range === undefined) === (key.type.kind === "text"))
        out.when(isIt, () => out.line(js`return ${results[at] as Code}`));
    }
    const search = interpreted(unit, [key.type], ([value = null]) => lookUp(table, value));
    return ranged(js`${search}(${wanted})`, type.kind === "number" ? widest(results) : INT);
  });
  return find.call(formula(scope, key));
}

export function native(scope: Scope, node: NodeOf<"native">): Code {
  const { unit } = scope;
  const { native: rule, args, type } = node;
  const values = args.map((arg) => formula(scope, arg));
  const [first = NO, second] = values;
  if (rule === unit.game.vocabulary.character.distance) {
    const distance = distanceBetween(scope, first, second ?? NO);
    return ranged(js`(${distance}||0)`, distance);
  }
  const ofDice = ofPools(scope, node, values);
  if (ofDice) return ofDice;
  if (args.some((arg) => "shape" in arg.type) || "shape" in type) return GIVE_UP;
  const run = unit.once("native", rule, () =>
    interpreted(
      unit,
      args.map((arg) => arg.type),
      rule.run,
    ),
  );
  return ranged(js`${run}(${values})`, type.kind === "number" ? ANY : INT);
}

/** A name for a function of the interpreter's that takes and gives only numbers and text. */
function interpreted(unit: Unit, types: readonly Type[], run: (args: readonly Value[]) => Value): Code {
  const { texts } = unit.machine;
  return unit.helper((...args: number[]): number => {
    const result = run(args.map((arg, at) => (types[at]?.kind === "text" ? texts.textOf(arg) : arg)));
    return typeof result === "string" ? texts.idOf(result) : Number(result);
  });
}

/** A value as a sentence shows it: the number to work out, and the function that turns that number into words. */
export function worded(scope: Scope, node: Node): { value: Code; render: (value: number) => string } {
  const { texts } = scope.unit.machine;
  const { kind } = node.type;
  if (kind === "number") return { value: formula(scope, node), render: (value) => renderValue(value) };
  if (kind === "flag") return { value: formula(scope, node), render: (value) => renderValue(value === 1) };
  const render = (value: number): string => texts.textOf(value);
  if (kind === "text") return { value: formula(scope, node), render };
  if (kind !== "subject") return { value: GIVE_UP, render };
  const nothing = (): Code => text(scope.unit, renderValue(null));
  return { value: scope.out.choose(formula(scope, node), () => formula(scope, nameOf(node)), nothing), render };
}
