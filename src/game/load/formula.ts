import { checkFormula, checkResult } from "../../formula/check/check.ts";
import { constant } from "../../formula/check/nodes.ts";
import type { Node } from "../../formula/check/tree.ts";
import { hasDice, walk } from "../../formula/check/walk.ts";
import { FormulaError } from "../../formula/error.ts";
import { compileWhole } from "../../formula/run/compile.ts";
import { Operand } from "../../formula/run/operand.ts";
import { parseFormula } from "../../formula/syntax/parse.ts";
import type { Syntax } from "../../formula/syntax/syntax.ts";
import { NUMBER, type Type, type Value } from "../../formula/value.ts";
import type { FilePosition } from "../document/doc.ts";
import type { DocCursor } from "../document/doc-cursor.ts";
import { LIMITS } from "../limits.ts";
import type { GameFormula, Words } from "../model/formula.ts";
import type { GameScope } from "./scope.ts";

/** Stops a load that has outgrown a limit, as nothing more can be learned from it. */
export class TooLarge extends Error {}

export function formulaOf<T extends Value = Value>(node: Node, text: string = ""): GameFormula<T> {
  return new Operand(node, compileWhole(node), text);
}

export function readFormula<T extends Value = Value>(
  cursor: DocCursor,
  scope: GameScope,
  wanted?: Type,
): GameFormula<T> {
  return formulaOf(readNode(cursor, scope, wanted), cursor.doc?.kind === "text" ? cursor.doc.text : "");
}

export function readOptional<T extends Value>(
  cursor: DocCursor,
  scope: GameScope,
  wanted: Type,
): GameFormula<T> | undefined {
  return cursor.present ? readFormula(cursor, scope, wanted) : undefined;
}

/** A faulty formula is noted, and reads as a blank so that the rest of the file can be checked. */
export function readNode(cursor: DocCursor, scope: GameScope, wanted?: Type): Node {
  return attempt(cursor, scope, (syntax) => checkFormula(syntax, scope, wanted), wanted) ?? blank(wanted ?? NUMBER);
}

/** For a name that holds one result. */
export function readResult(cursor: DocCursor, scope: GameScope): Node {
  return attempt(cursor, scope, (syntax) => checkResult(syntax, scope), undefined) ?? blank(NUMBER);
}

export function blank(type: Type): Node {
  const value = type.kind === "number" ? 0 : type.kind === "flag" ? false : type.kind === "text" ? "" : null;
  return { ...constant(value), type };
}

export function readWords(cursor: DocCursor, scope: GameScope): Words {
  const text = cursor.text() ?? "";
  const dry = { ...scope, noDice: "roll them in a step first" };
  return [...text.matchAll(/\{([^{}]*)\}|[^{]+|\{/g)].map(({ 0: whole, 1: inner, index }) => {
    if (inner === undefined) return whole;
    return readEmbedded(cursor, index + 1, inner, dry) ?? whole;
  });
}

/** A formula that stands in braces, at `offset` in a cursor's text. */
export function readEmbedded(
  cursor: DocCursor,
  offset: number,
  text: string,
  scope: GameScope,
): GameFormula | undefined {
  const node = locate(cursor, offset, () => checkResultOrName(parseFormula(text), scope));
  return node && formulaOf(node, text);
}

function checkResultOrName(syntax: Syntax, scope: GameScope): Node {
  return scope.noDice === undefined ? checkResult(syntax, scope) : checkFormula(syntax, scope);
}

function attempt(
  cursor: DocCursor,
  scope: GameScope,
  check: (syntax: Syntax) => Node,
  wanted: Type | undefined,
): Node | undefined {
  count(cursor, scope);
  if (!cursor.present) return cursor.doc && cursor.failKey(`'${cursor.key}' needs a formula after it`);
  const text = cursor.text();
  if (text === undefined) return undefined;
  // A choice may be several words, which no formula could spell without quotes.
  if (wanted?.kind === "text" && wanted.choices?.includes(text)) return { ...constant(text), type: wanted };
  return locate(cursor, 0, () => {
    const node = check(parseFormula(text));
    if (cursor.doc?.at && scope.noDice === undefined) noteForWarnings(text, node, scope, cursor.doc.at);
    return node;
  });
}

function locate(cursor: DocCursor, offset: number, step: () => Node): Node | undefined {
  try {
    return step();
  } catch (error) {
    if (error instanceof FormulaError) return cursor.fail(error.message, offset + error.at);
    throw error;
  }
}

/** Counts one more formula or step toward the limit on a game's size. */
export function count(cursor: DocCursor, scope: GameScope): void {
  const { vocabulary } = scope;
  if (vocabulary.formulas !== undefined && ++vocabulary.formulas > LIMITS.formulas) {
    cursor.fail(
      `with its checks, dice and procedures written out, this game is past the limit of ${LIMITS.formulas} formulas and steps`,
    );
    throw new TooLarge();
  }
}

function noteForWarnings(text: string, formula: Node, { vocabulary }: GameScope, at: FilePosition): void {
  if (vocabulary.formulas === undefined) return;
  vocabulary.written.push({ text, at });
  for (const node of walk(formula)) {
    if (node.kind !== "lookup" || !hasDice(node.key)) continue;
    vocabulary.tableRolls.push({ roll: node.key, hasRow: (total) => node.table.find(total) !== undefined, at });
  }
}
