import { holdsDice, POOL_FUNCTIONS, SETS, SETS_OF } from "../dice/pool-dice.ts";
import { FormulaError } from "../error.ts";
import { LIMITS, pastLimit } from "../limits.ts";
import { nameKey, unknown } from "../suggest.ts";
import type { Syntax } from "../syntax/syntax.ts";
import { FLAG, NUMBER, type Type } from "../value.ts";
import type { Checker } from "./check.ts";
import { overPieces } from "./entries.ts";
import { constant } from "./nodes.ts";
import type { Names, TypedTable } from "./scope.ts";
import { Bindings, membersOf, newLocal, type Scope, within } from "./scope.ts";
import type { Fold, MathName, Node } from "./tree.ts";
import { describeType } from "./types.ts";

const MATH: readonly MathName[] = ["floor", "ceil", "round", "abs", "min", "max"];
const FOLDS: readonly (Fold | "count")[] = ["sum", "count", "min", "max", "any", "first", "best"];

const OF_A_POOL = [...POOL_FUNCTIONS, SETS_OF];

export function checkCall(call: Extract<Syntax, { kind: "call" }>, scope: Scope, check: Checker): Node {
  const { args, at } = call;
  const key = nameKey(call.name);
  const [first] = args;
  const name = MATH.find((math) => math === key);
  const table = scope.tables.get(key);
  const ofPool = table ? undefined : checkPoolCall(call, scope, check);
  if (ofPool) return ofPool;
  if (!name && !table && ![...FOLDS, "base", "maximum"].includes(key)) {
    const known = [
      ...new Set([...MATH, ...FOLDS, "base", "maximum", ...OF_A_POOL.map((it) => it.name), ...scope.tables.keys()]),
    ];
    throw new FormulaError(unknown("function or table", call.name, known), at);
  }
  if (!first) throw new FormulaError(`${call.name} needs something between its parentheses`, at);
  if (table?.columns) return checkTwoKeys(call, table.columns, scope, check);
  if (args.length > 1 && name !== "min" && name !== "max") {
    throw new FormulaError(`${call.name} takes one value, and has ${args.length}`, at);
  }
  if (name) return { kind: "math", type: NUMBER, name, args: args.map((arg) => check(arg, scope, NUMBER)) };
  if (table) return { kind: "lookup", type: table.result, table, key: check(first, scope, table.key) };
  if (key === "maximum") {
    return { kind: "maximum", type: NUMBER, of: check(first, { ...scope, noDice: undefined }, NUMBER) };
  }
  if (key !== "base") {
    return checkGather({ kind: "gather", name: key, each: undefined, from: first, where: undefined, at }, scope, check);
  }
  const node = check(first, scope, NUMBER);
  if (node.kind !== "field") throw new FormulaError("base takes the name of a value", first.at);
  return { ...node, base: true };
}

/** `max` and `min` of one pool are its highest and lowest die, where adding its dice up would be a trap. */
function checkPoolCall(
  { name, args, at }: Extract<Syntax, { kind: "call" }>,
  scope: Scope,
  check: Checker,
): Node | undefined {
  const key = nameKey(name);
  const [first, ...rest] = args;
  const alias = rest.length === 0 && first?.kind === "name" ? { max: "highest", min: "lowest" }[key] : undefined;
  const native = OF_A_POOL.find((each) => each.name === (alias ?? key));
  if (!native || !first) return undefined;
  const pool = check(first, scope);
  if (!holdsDice(pool.type)) {
    if (alias) return undefined;
    throw new FormulaError(`${name} takes a pool, which a check names under 'pools:'; for numbers, use max or min`, at);
  }
  const mayCount = key === "highest" || key === "lowest";
  if (rest.length > Number(mayCount)) {
    const hint = mayCount ? `, and may take how many to add, as in ${name}(dice, 2)` : "";
    throw new FormulaError(
      `${name} takes one pool${hint}; to read several as one, list them under one name in 'pools:'`,
      at,
    );
  }
  if (native === SETS_OF) return { kind: "native", type: SETS, native, args: [pool] };
  const of: Node = {
    kind: "native",
    type: NUMBER,
    native,
    args: [pool, ...rest.map((arg) => check(arg, scope, NUMBER))],
  };
  return { kind: "label", type: NUMBER, label: native.name, of };
}

function checkTwoKeys(
  { name, args, at }: Extract<Syntax, { kind: "call" }>,
  { keys, result, native }: NonNullable<TypedTable["columns"]>,
  scope: Scope,
  check: Checker,
): Node {
  if (args.length !== keys.length) throw new FormulaError(`${name} takes a row and a column, as in ${name}(3, 2)`, at);
  return { kind: "native", type: result, native, args: args.map((arg, index) => check(arg, scope, keys[index])) };
}

export function checkGather(gather: Extract<Syntax, { kind: "gather" }>, scope: Scope, check: Checker): Node {
  const fold = FOLDS.find((name) => name === nameKey(gather.name));
  if (!fold) throw new FormulaError(unknown("function over a list", gather.name, FOLDS), gather.at);
  if (scope.names.filter(({ hides, prefix }) => hides && prefix).length >= LIMITS.lists) {
    throw pastLimit("Too many lists are gone through inside one another", LIMITS.lists, "lists", gather.at);
  }
  const dry = { ...scope, noDice: "this is worked out once for each entry of a list" };
  const from = check(gather.from, dry);
  if (from.type.kind !== "list") {
    throw new FormulaError(`this is ${describeType(from.type)}, where a list is needed`, gather.from.at);
  }
  const subject: Type = { kind: "subject", shape: from.type.shape };
  const it = newLocal(scope, from.type.shape.one, subject);
  const inner = within(dry, membersOf(it, true), ...distanceTo(it, from));
  const where = gather.where ? check(gather.where, inner, FLAG) : constant(true);
  const { shape } = from.type;
  const over = (fold: Fold, type: Type, each: Node): Node => {
    const of = overPieces({ kind: "gather", from, index: it.index, where, fold, type, each }, it, shape);
    // The log shows a pool's dice beside the total, so the total need only name it.
    const isNamed = holdsDice(from.type) && type === NUMBER && from.kind === "local";
    return isNamed ? { kind: "label", type, label: from.label, of } : of;
  };
  if (fold === "any" || fold === "first" || fold === "count") {
    if (gather.each) throw new FormulaError(`write ${fold}(list where condition), without 'for'`, gather.at);
    if (fold === "count") return over("sum", NUMBER, constant(1));
    return over(fold, fold === "any" ? FLAG : subject, constant(true));
  }
  const each = check(gather.each ?? { kind: "name", name: it.label, at: gather.from.at }, inner, NUMBER);
  return over(fold, fold === "best" ? subject : NUMBER, each);
}

/** In `count(enemies where distance <= 1)`, the distance is from the one whose enemies they are. */
export function distanceTo(it: Node, list: Node): Names[] {
  const native = list.type.kind === "list" ? list.type.shape.distance : undefined;
  if (!native || list.kind !== "field") return [];
  return [new Bindings({ hides: true }).add("distance", { kind: "native", type: NUMBER, native, args: [list.of, it] })];
}
