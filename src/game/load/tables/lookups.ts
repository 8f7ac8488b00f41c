import { lookUp } from "../../../formula/run/arithmetic.ts";
import { nameKey } from "../../../formula/suggest.ts";
import type { Value } from "../../../formula/value.ts";
import { NUMBER, TEXT } from "../../../formula/value.ts";
import type { Pair } from "../../document/doc.ts";
import { docOf } from "../../document/doc.ts";
import { DocCursor, parseNumber } from "../../document/doc-cursor.ts";
import { KEYS } from "../../document/keys.ts";
import type { GameTable, Range } from "../../model/table.ts";
import { readAbout } from "../about.ts";

export function readTable(cursor: DocCursor): GameTable {
  const long = cursor.get("rows").present;
  if (long && cursor.get("columns").present) return readTwoKeyed(cursor);
  const parts = (long ? cursor.only(KEYS.table).get("rows") : cursor).pairs();
  if (parts.length === 0) cursor.failKey(`table '${cursor.key}' has no rows`);
  const texts = parts.map((row) => row.text() ?? row.failKey(`row '${row.key}' has no result`) ?? "0");
  const numbers = texts.map(parseNumber);
  const numeric = numbers.every((number) => number !== undefined);
  const ranges = rangesOf(parts.map(({ key }) => key));
  const rows = parts.map(({ key }, i) => ({
    key,
    range: ranges[i],
    result: (numeric ? numbers[i] : texts[i]) ?? 0,
  }));
  const byNumber = rows.some(({ range }) => range);
  if (byNumber) checkRanges(parts, ranges);
  const byWord = new Map(rows.map(({ key, result }) => [key, result]));
  return {
    name: cursor.key,
    about: readAbout(long ? cursor : cursor.keyPart()),
    rows,
    key: byNumber ? NUMBER : { kind: "text", choices: [...byWord.keys()] },
    result: numeric ? NUMBER : { kind: "text", choices: [...new Set(texts)] },
    find(key: number | string): number | string | undefined {
      if (typeof key === "string")
        return byWord.get(key) ?? rows.find((row) => nameKey(row.key) === nameKey(key))?.result;
      return rows.find(({ range }) => covers(range, key))?.result;
    },
  };
}

export function covers(range: Range | undefined, number: number): boolean {
  return range !== undefined && range.low <= number && number <= range.high;
}

/** A table with `columns` is one plain table for each column, and one more that finds the column. */
function readTwoKeyed(cursor: DocCursor): GameTable {
  const headings = cursor.only(KEYS.table).get("columns").items();
  const rows = cursor.get("rows").pairs();
  const tableOf = (pairs: Pair[]): GameTable =>
    readTable(new DocCursor({ kind: "map", pairs }, cursor.problems, cursor.key, cursor.doc?.at));
  for (const row of rows)
    if (row.items().length !== headings.length) row.fail("this row needs one result for each column");
  const across = tableOf(headings.map((it, at) => ({ key: it.text() ?? "", at: it.doc?.at, value: docOf(at) })));
  const columns = headings.map((_, at) =>
    tableOf(rows.map((row) => ({ key: row.key, at: row.doc?.at, value: row.items()[at]?.doc ?? docOf(0) }))),
  );
  const [first = across] = columns;
  const isNumeric = columns.every(({ result }) => result === NUMBER);
  const run = ([row = null, column = null]: readonly Value[]): Value => {
    const found = lookUp(columns[Number(lookUp(across, column))] ?? first, row);
    return isNumeric ? found : String(found);
  };
  return {
    ...first,
    about: readAbout(cursor),
    rows: first.rows.map((row, at) => ({
      ...row,
      result: columns.map((it, column) => `${across.rows[column]?.key}: ${it.rows[at]?.result}`).join("; "),
    })),
    columns: { keys: [first.key, across.key], result: isNumeric ? NUMBER : TEXT, native: { name: cursor.key, run } },
  };
}

const N = String.raw`([-−+]?\d+(?:\.\d+)?)`;
const BETWEEN = new RegExp(String.raw`^${N}\s*(?:-|–|—|to|\.\.)\s*${N}$`, "i");
const AT_LEAST = new RegExp(String.raw`^${N}\s*(?:\+|or more|or higher|and up)$`, "i");
const AT_MOST = new RegExp(String.raw`^${N}\s*(?:-|or less|or lower|or fewer)$`, "i");

export function parseRange(key: string): Range | undefined {
  const bound = (pattern: RegExp, group: number): number | undefined => parseNumber(pattern.exec(key)?.[group] ?? "");
  const single = parseNumber(key);
  const low = single ?? bound(BETWEEN, 1) ?? bound(AT_LEAST, 1);
  const percentile = low !== undefined && low > 0 ? topFace(BETWEEN.exec(key)?.[2] ?? "") : undefined;
  const high = single ?? percentile ?? bound(BETWEEN, 2) ?? bound(AT_MOST, 1);
  return low === undefined && high === undefined ? undefined : { low: low ?? -Infinity, high: high ?? Infinity };
}

/** Percentile dice show 100 as 00, and 1000 as 000. */
function topFace(digits: string): number | undefined {
  return /^00+$/.test(digits) ? 10 ** digits.length : undefined;
}

/** A row of `00` alone is 100 where it stands at the table's high end. At the low end, as in 00 to 99, it is 0. */
export function rangesOf(keys: readonly string[]): (Range | undefined)[] {
  const ranges = keys.map(parseRange);
  const highest = ranges.reduce((most, range) => Math.max(most, range?.high ?? 0), 0);
  return keys.map((key, i) => {
    const top = topFace(key.trim()) ?? 0;
    const neighbor = ranges[i === 0 && keys.length > 2 ? 1 : i - 1];
    return highest < top && neighbor?.high === highest ? { low: top, high: top } : ranges[i];
  });
}

export function checkRanges(
  parts: readonly DocCursor[],
  ranges: readonly (Range | undefined)[],
  warnsOfGaps = true,
): void {
  const rows = parts.flatMap((cursor, i) => {
    const range = ranges[i];
    if (!range) cursor.failKey(`'${cursor.key}' is no range, as the other rows are; write 4, 5-6, 15+ or '3 or less'`);
    else if (range.low > range.high) cursor.failKey(`'${cursor.key}' runs backward; put the lower number first`);
    else return { cursor, ...range };
    return [];
  });
  const spans = warnsOfGaps && rows.some(({ low, high }) => low < high);
  const isD66 = rows.every(({ low, high }) => /^([1-6]{2}){2}$/.test(`${low}${high}`));
  let widest: (typeof rows)[number] | undefined;
  for (const row of rows.sort((a, b) => (a.low < b.low ? -1 : Number(a.low > b.low)))) {
    if (widest && row.low <= widest.high)
      row.cursor.failKey(`row '${row.cursor.key}' overlaps row '${widest.cursor.key}'`);
    if (widest && spans && row.low > widest.high + (isD66 && widest.high % 10 === 6 ? 5 : 1)) {
      row.cursor.warn(`no row covers the numbers between '${widest.cursor.key}' and '${row.cursor.key}'`);
    }
    if (!widest || row.high > widest.high) widest = row;
  }
}
