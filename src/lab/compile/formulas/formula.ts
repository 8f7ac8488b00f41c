/** A checked formula, compiled. Each case mirrors one in `formula/run/compile.ts`. */

import type { Node, NodeOf } from "../../../formula/check/tree.ts";
import type { GameFormula } from "../../../game/model/formula.ts";
import { WORK } from "../../machine/machine.ts";
import { type Code, constant, js, NO, not } from "../code.ts";
import { compared, math, minus, negative, over, plus, times } from "../operators.ts";
import { type Scope, setLocal } from "../scope.ts";
import { fieldOf } from "../state/dependencies.ts";
import { flagCell } from "../state/fight-facts.ts";
import { modifyTotal } from "../state/modifiers.ts";
import { read, readBase } from "../state/reading.ts";
import { modifiersOf } from "../state/rosters.ts";
import type { Unit } from "../unit.ts";
import { pool } from "./dice.ts";
import { slotOfFigure } from "./figures.ts";
import { gather } from "./lists.ts";
import { lookup, native } from "./lookups.ts";
import { unroll } from "./stored-dice.ts";

/** Writes whatever rolls or needs a statement, and gives the expression for the result. */
export function formula(scope: Scope, node: Node): Code {
  const { unit, out } = scope;
  const of = (part: Node): Code => formula(scope, part);
  out.charge(WORK.part);
  switch (node.kind) {
    case "constant":
      return constant(unit.layout.encode(node.value));
    case "self":
      return scope.self;
    case "local":
      return scope.locals.get(node.index) ?? NO;
    case "field":
      return field(scope, node);
    case "unary":
      return node.op === "not" ? not(of(node.of)) : negative(of(node.of));
    case "binary":
      return binary(scope, node);
    case "if":
      return out.choose(
        of(node.test),
        () => of(node.yes),
        () => of(node.no),
      );
    case "math":
      return math(node.name, ...node.args.map(of));
    case "native":
      return native(scope, node);
    case "lookup":
      return lookup(scope, node);
    case "let":
      setLocal(scope, node.index, of(node.value));
      return of(node.body);
    case "raise":
      out.when(of(node.when), () => raise(scope, node));
      return of(node.body);
    case "label":
      return of(node.of);
    case "pool":
      return pool(scope, node);
    case "unroll":
      return unroll(scope, node);
    case "maximum":
      return formula({ ...scope, isMaximum: true, isSilent: true }, node.of);
    case "modified":
      return modified(scope, node);
    case "gather":
      return gather(scope, node);
  }
}

/** A formula that may be left out. */
export function optional(scope: Scope, given: GameFormula | undefined, otherwise: Code): Code {
  return given ? formula(scope, given.node) : otherwise;
}

export function text(unit: Unit, words: string): Code {
  return constant(unit.layout.encode(words));
}

const ARITHMETIC = { "+": plus, "-": minus, "*": times, "/": over };

function binary(scope: Scope, { op, left, right }: NodeOf<"binary">): Code {
  const first = (): Code => formula(scope, left);
  const second = (): Code => formula(scope, right);
  if (op === "and" || op === "or") return op === "and" ? scope.out.all(first, second) : scope.out.any(first, second);
  const [a, b] = [first(), second()];
  return op === "+" || op === "-" || op === "*" || op === "/" ? ARITHMETIC[op](a, b) : compared(a, op, b);
}

function field(scope: Scope, node: NodeOf<"field">): Code {
  const [known, thing] = [fieldOf(node), formula(scope, node.of)];
  if (known) return node.base ? readBase(scope, known, thing) : read(scope, known, thing);
  return slotOfFigure(scope, node.of.type, thing, node.slot.index);
}

function raise(scope: Scope, node: NodeOf<"raise">): void {
  const { unit, out } = scope;
  if (scope.isSilent) return;
  out.on(formula(scope, node.roller), (roller) =>
    out.line(js`machine.flags.raise(${flagCell(unit, node.flag, roller)})`),
  );
}

function modified(scope: Scope, { of, subject, target, inputs }: NodeOf<"modified">): Code {
  const { unit, out } = scope;
  const value = formula(scope, of);
  if (modifiersOf(unit, target).cases.length === 0) return value;
  const [total, actor] = [out.hold(value), out.hold(formula(scope, subject))];
  const modify = (): Code =>
    modifyTotal(scope, target, actor, [total, ...inputs.map((input) => formula(scope, input))]);
  return out.choose(actor, modify, () => total);
}
