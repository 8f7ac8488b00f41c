import type { Node } from "../../formula/check/tree.ts";
import { hasDice, walk } from "../../formula/check/walk.ts";
import { FormulaError } from "../../formula/error.ts";
import { Frame } from "../../formula/run/frame.ts";
import { chances } from "../../odds/chances.ts";
import { FlagTray } from "../../odds/solve/branches.ts";
import type { DocCursor } from "../document/doc-cursor.ts";

/** Warns if a roll of plain dice can give a total that a table has no row for. */
export function warnOfGaps(roll: Node, hasRow: (total: number) => boolean, cursor: DocCursor): void {
  const isPlain = hasDice(roll) && walk(roll).every(({ kind }) => !["field", "local", "self", "native"].includes(kind));
  if (!isPlain || !cursor.doc?.at) return;
  try {
    const { totals } = chances(roll, new Frame(new FlagTray(), null, [])).total;
    const missed = totals.filter((total) => !hasRow(total));
    const listed = `${missed.slice(0, 3).join(", ")}${missed.length > 3 ? " and more" : ""}`;
    if (missed.length > 0) cursor.warn(`this can roll ${listed}, for which the table has no row`);
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
  }
}

/** The same for each table that a formula looks up by a roll. */
export function warnOfLookups(formula: Node, cursor: DocCursor): void {
  for (const node of walk(formula)) {
    if (node.kind === "lookup") warnOfGaps(node.key, (total) => node.table.find(total) !== undefined, cursor);
  }
}
