import { checkFormula, checkResult } from "../formula/check.ts";
import { compileWhole } from "../formula/compile.ts";
import { FormulaError } from "../formula/error.ts";
import { warningsOf } from "../formula/misreadings.ts";
import { constant } from "../formula/nodes.ts";
import { Operand } from "../formula/operand.ts";
import { parseFormula } from "../formula/parse.ts";
import type { Syntax } from "../formula/syntax.ts";
import type { Node } from "../formula/tree.ts";
import { NUMBER, type Type, type Value } from "../formula/value.ts";
import { LIMITS } from "./limits.ts";
import type { Part } from "./part.ts";
import type { GameScope } from "./scope.ts";

/** A checked formula, ready to run. `T` is the type that the checker has made sure of. */
export type Formula<T extends Value = Value> = Operand<T>;

/** Stops a load that has outgrown a limit, as nothing more can be learned from it. */
export class TooLarge extends Error {}

export function formulaOf<T extends Value = Value>(node: Node, text: string = ""): Formula<T> {
  return new Operand(node, compileWhole(node), text);
}

export function readFormula<T extends Value = Value>(part: Part, scope: GameScope, wanted?: Type): Formula<T> {
  return formulaOf(readNode(part, scope, wanted), part.doc?.kind === "text" ? part.doc.text : "");
}

export function readOptional<T extends Value>(part: Part, scope: GameScope, wanted: Type): Formula<T> | undefined {
  return part.present ? readFormula(part, scope, wanted) : undefined;
}

/** A faulty formula is noted, and reads as a blank so that the rest of the file can be checked. */
export function readNode(part: Part, scope: GameScope, wanted?: Type): Node {
  return attempt(part, scope, (syntax) => checkFormula(syntax, scope, wanted), wanted) ?? blank(wanted ?? NUMBER);
}

/** For a name that holds one result. */
export function readResult(part: Part, scope: GameScope): Node {
  return attempt(part, scope, (syntax) => checkResult(syntax, scope), undefined) ?? blank(NUMBER);
}

export function blank(type: Type): Node {
  const value = type.kind === "number" ? 0 : type.kind === "flag" ? false : type.kind === "text" ? "" : null;
  return { ...constant(value), type };
}

/** A sentence with `{formulas}` in it. */
export type Words = readonly (string | Formula)[];

export function readWords(part: Part, scope: GameScope): Words {
  const text = part.text() ?? "";
  const dry = { ...scope, noDice: "roll them in a step first" };
  return [...text.matchAll(/\{([^{}]*)\}|[^{]+|\{/g)].map(({ 0: whole, 1: inner, index }) => {
    if (inner === undefined) return whole;
    const node = locate(part, index + 1, () => checkFormula(parseFormula(inner), dry));
    return node ? formulaOf(node, inner) : whole;
  });
}

function attempt(
  part: Part,
  scope: GameScope,
  check: (syntax: Syntax) => Node,
  wanted: Type | undefined,
): Node | undefined {
  count(part, scope);
  if (!part.present) return part.doc && part.failKey(`'${part.key}' needs a formula after it`);
  const text = part.text();
  if (text === undefined) return undefined;
  // A choice may be several words, which no formula could spell without quotes.
  if (wanted?.kind === "text" && wanted.choices?.includes(text)) return { ...constant(text), type: wanted };
  return locate(part, 0, () => {
    const syntax = parseFormula(text);
    const warnings = part.doc?.at && scope.noDice === undefined ? warningsOf(text, syntax) : [];
    for (const warning of warnings) part.problems.warn(warning, part.doc?.at);
    return check(syntax);
  });
}

function locate(part: Part, offset: number, step: () => Node): Node | undefined {
  try {
    return step();
  } catch (error) {
    if (error instanceof FormulaError) return part.fail(error.message, offset + error.at);
    throw error;
  }
}

/** Counts one more formula or step toward the limit on a game's size. */
export function count(part: Part, scope: GameScope): void {
  const { vocabulary } = scope;
  if (vocabulary.formulas !== undefined && ++vocabulary.formulas > LIMITS.formulas) {
    part.fail(
      `with its checks, dice and procedures written out, this game is past the limit of ${LIMITS.formulas} formulas and steps`,
    );
    throw new TooLarge();
  }
}
