import { constant } from "../../../formula/check/nodes.ts";
import { Bindings, newLocal, within } from "../../../formula/check/scope.ts";
import { keysOf, sameName, unknown } from "../../../formula/suggest.ts";
import { NUMBER } from "../../../formula/value.ts";
import type { DocCursor } from "../../document/doc-cursor.ts";
import { KEYS } from "../../document/keys.ts";
import type { ReadyMade } from "../../model/encounter.ts";
import type { RandomTable, RowResult } from "../../model/random.ts";
import type { Vocabulary } from "../../model/sheet/vocabulary.ts";
import { readAbout } from "../about.ts";
import { formulaOf, readEmbedded, readOptional } from "../formula.ts";
import { readRoutine } from "../play/steps.ts";
import type { GameScope } from "../scope.ts";
import { frameScope } from "../scope.ts";
import { checkRanges, covers, rangesOf } from "./lookups.ts";

/** A table is rolled on if it has a `roll`, or if its rows are a plain list. Any other is looked up. */
export function isRandom(table: DocCursor): boolean {
  const rows = table.get("rows");
  return table.doc?.kind === "list" || rows.doc?.kind === "list" || (rows.present && table.get("roll").present);
}

/** Before any formula is read, since steps and other tables name them. */
export function declareRandomTable(cursor: DocCursor): RandomTable {
  if (cursor.isMap) cursor.only(KEYS.table);
  return {
    ...readAbout(cursor.isMap ? cursor : cursor.keyPart()),
    open: cursor.get("open").flag() ?? false,
    once: cursor.get("once").flag() ?? false,
    columns: cursor
      .get("columns")
      .names()
      .flatMap((name) => name.text() ?? []),
    roll: undefined,
    rows: [],
    size: 0,
  };
}

export function readRandomTables(section: DocCursor, vocabulary: Vocabulary, creatures: readonly ReadyMade[]): void {
  const { randomTables } = vocabulary;
  for (const table of randomTables) readRows(table, section.get(table.key), vocabulary, creatures);

  // A table ends if some row of it rolls only on tables that end.
  const ending = new Set<RandomTable>();
  const ends = ({ text }: RowResult): boolean => text.every((part) => !isTable(part) || ending.has(part));
  for (let size = -1; size < ending.size; ) {
    size = ending.size;
    for (const table of randomTables) if (table.rows.some(({ results }) => results.some(ends))) ending.add(table);
  }
  for (const { key, rows } of randomTables.filter((table) => !ending.has(table))) {
    const fault =
      rows.length === 0
        ? "has no rows"
        : "would never end, since each of its rows rolls on it again or on another such table";
    section.get(key).failKey(`table '${key}' ${fault}`);
  }
}

export function isTable(part: RowResult["text"][number]): part is RandomTable {
  return typeof part === "object" && "rows" in part;
}

function readRows(
  table: RandomTable,
  cursor: DocCursor,
  vocabulary: Vocabulary,
  creatures: readonly ReadyMade[],
): void {
  const scope = { ...frameScope(vocabulary, vocabulary.character), purpose: table.label };
  const written = cursor.isMap ? cursor.get("rows") : cursor;
  const isListed = written.doc?.kind === "list";
  const rows = isListed ? written.items() : written.pairs();
  table.roll = readOptional(cursor.get("roll"), scope, NUMBER);
  const ranges = isListed ? rows.map((_, at) => ({ low: at + 1, high: at + 1 })) : rangesOf(rows.map(({ key }) => key));
  if (!isListed) checkRanges(rows, ranges, false);

  for (const [at, row] of rows.entries()) {
    const cells = table.columns.length > 0 ? row.items() : [row];
    if (cells.length !== Math.max(1, table.columns.length))
      row.fail(`this row needs one result for each of ${table.columns.join(", ")}`);
    const weight = row.get("weight").number() ?? 1;
    if (row.get("weight").present && (table.roll || !Number.isInteger(weight) || weight < 1)) {
      row.get("weight").fail("a weight is a whole number from 1, in a table that has no 'roll:'");
    }
    const results = cells.map((cell) => readResultOfRow(cell, scope, creatures));
    table.rows.push({ key: isListed ? String(at + 1) : row.key, range: ranges[at], weight, results });
  }
  table.size = scope.locals.count;
  const at = cursor.get("roll").doc?.at;
  const hasRow = (total: number): boolean => table.rows.some(({ range }) => covers(range, total));
  if (table.roll && at) vocabulary.tableRolls.push({ roll: table.roll.node, hasRow, at });
}

function readResultOfRow(cell: DocCursor, outer: GameScope, creatures: readonly ReadyMade[]): RowResult {
  const words = cell.isMap ? cell.only(KEYS.row).get("text") : cell;
  if (cell.isMap && cell.pairs().every(({ present }) => !present)) cell.fail("put text that starts with { in quotes");
  const named = cell.get("creature").text();
  const creature = creatures.find(({ key }) => sameName(key, named ?? ""));
  // Only a warning, since a house rule may remove a creature and leave the table.
  if (named !== undefined && !creature) cell.get("creature").warn(unknown("creature", named, keysOf(creatures)));
  const count = readOptional<number>(cell.get("count"), outer, NUMBER) ?? formulaOf<number>(constant(1));
  const local = cell.isMap ? newLocal(outer, "Count", NUMBER) : undefined;
  const isCounted = named !== undefined || cell.get("count").present;
  const scope = local && isCounted ? within(outer, new Bindings({ hides: true }).add("count", local)) : outer;
  const written = words.text() ?? (named === undefined ? "" : `{count} × ${named}`);
  const text = [...written.matchAll(/\{([^{}]*)\}|[^{]+|\{/g)].map(({ 0: whole, 1: inner, index }) => {
    if (inner === undefined) return whole;
    const table = scope.vocabulary.randomTables.find(({ key }) => sameName(key, inner.trim()));
    return table ?? readEmbedded(words, index + 1, inner, scope) ?? whole;
  });
  const encounter = local && isCounted ? { creature: creature?.key, count, index: local.index } : undefined;
  return { written, text, encounter, routine: readRoutine(cell.get("steps"), scope) };
}
