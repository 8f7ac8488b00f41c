// A random table from a spreadsheet, or from a numbered list as books and blogs print them.
import type { DataMap } from "../../game/document/data.ts";
import { parseNumber } from "../../game/document/doc-cursor.ts";
import type { Checked } from "../../game/document/problem.ts";
import { Problems } from "../../game/document/problem.ts";
import { parseRange, rangesOf } from "../../game/load/tables/lookups.ts";
import type { Range } from "../../game/model/table.ts";
import type { Grid } from "./files/grid.ts";
import { textOf } from "./files/grid.ts";

export const RANDOM_TABLES = { key: "tables", label: "Random tables", path: ["tables"] } as const;

const RANGE = String.raw`\d+(?:\s*(?:[-–—]|to)\s*\d+|\+| or (?:more|less))?`;
const NUMBERED = new RegExp(String.raw`^(?:[-*•] )?\(?(${RANGE})(?:[.):]+\s*|\s+[-–—:]\s+|\s+)(\S.*)$`, "is");
const DICE = /(?<![\p{L}\d{])\d*d\d+(?:\s*[-+x×*]\s*\d+)?(?![\p{L}\d}])/giu;
const ROLL = /^\d*d(\d+|%)([-+]\d+)?$/i;
const HEADINGS = {
  roll: /^(roll|die|dice|#|\d*d(\d+|%)([-+]\d+)?)$/i,
  weight: /^(weight|chance|odds)$/i,
  aside: /^(notes?|remarks?|comments?|page|source)$/i,
};

interface TextRow {
  readonly cells: readonly string[];
  readonly line: number;
}

type Refuse = (message: string, line: number, column?: number) => void;

/** The table as a game file writes it. A problem's line and column are the sheet's row and column. */
export function readRandomTable(grid: Grid, file: string): Checked<DataMap> {
  const problems = new Problems();
  const refuse: Refuse = (message, line, column = 1) => void problems.add(message, { file, line, column });
  const all = textRows(grid, refuse);
  const top = all.findIndex(({ cells }) =>
    cells.some((text) => HEADINGS.roll.test(text) || HEADINGS.weight.test(text)),
  );
  const header = all[top]?.cells ?? [];
  const body = all.slice(top + 1);
  if (body.length === 0) refuse("there are no rows under the heading", all.at(-1)?.line ?? 1);
  const rollAt = header.findIndex((text) => HEADINGS.roll.test(text));
  const weightAt = header.findIndex((text) => HEADINGS.weight.test(text));
  if (rollAt < 0 && weightAt >= 0) return problems.check({ rows: body.map((row) => weighted(row, weightAt, refuse)) });

  const isResult = (_: string, at: number): boolean =>
    at !== rollAt && at !== weightAt && !HEADINGS.aside.test(header[at] ?? "");
  const arranged = (row: TextRow): TextRow =>
    header.length < 2
      ? withNumberApart(row)
      : { ...row, cells: [row.cells[rollAt] ?? "", ...row.cells.filter(isResult)] };
  const rows = body.map(arranged);
  const isNumbered =
    header.length > 1 || rows.every(({ cells }) => isRange(cells[0])) || 2 * rows.filter(isKeyed).length >= rows.length;
  if (!isNumbered || (top < 0 && areCounts(all))) {
    return problems.check({ rows: body.map(({ cells }) => withDice(joined(cells).replace(/^[-*•] /, ""))) });
  }
  const first =
    top < 0 ? rows.findIndex((row) => isKeyed(row) || (row.cells.length > 1 && /^\d+\W/.test(row.cells[0] ?? ""))) : 0;
  const heading = top < 0 ? (all[first - 1]?.cells ?? []) : [header[rollAt] ?? "", ...header.filter(isResult)];
  return problems.check(numbered(rows.slice(Math.max(0, first)), heading, refuse));
}

/** The rows with words in them, without the empty columns at the left or the rules and fences of Markdown. */
function textRows(grid: Grid, refuse: Refuse): TextRow[] {
  const rows = grid.flatMap((row, at) => {
    for (const [column, cell] of row.entries()) if (typeof cell === "object") refuse(cell.cause, at + 1, column + 1);
    const cells = row.map(textOf);
    const isBlank = cells.every((text) => /^(:?-+:?|```\w*)?$/.test(text));
    return isBlank ? [] : { cells: cells.slice(0, cells.findLastIndex(Boolean) + 1), line: at + 1 };
  });
  return rows.map(({ cells, line }) => ({ line, cells: cells.slice(cells.findIndex(Boolean)) }));
}

function weighted({ cells, line }: TextRow, weightAt: number, refuse: Refuse): DataMap {
  const weight = parseNumber(cells[weightAt]?.replace(/\s*%$/, "") ?? "") ?? 0;
  if (!Number.isInteger(weight) || weight < 1) refuse("a weight is a whole number from 1", line, weightAt + 1);
  return { text: withDice(joined(cells.filter((_, at) => at !== weightAt))), weight };
}

function numbered(lines: readonly TextRow[], heading: readonly string[], refuse: Refuse): DataMap {
  const rows: { key: string; results: string[]; line: number }[] = [];
  let isWhole = true;
  for (const row of lines) {
    const [[key = "", ...results], last] = [row.cells, rows.at(-1)?.results];
    if (isKeyed(row)) rows.push({ key: keyOf(key), results, line: row.line });
    else if (results.length === 0 && !isRange(key) && last) last.push(`${last.pop()} ${key}`);
    else {
      isWhole = false;
      if (isRange(key)) refuse("this row has a number, and no result", row.line, 2);
      else
        refuse(`'${key}' is no number or range; if it was 1-2 and became a date, format the column as text`, row.line);
    }
  }

  const columns = heading.length > 2 ? heading.slice(1) : [];
  const ranges = rangesOf(rows.map(({ key }) => key));
  for (const [at, { key, results, line }] of rows.entries()) {
    const [range, before] = [ranges[at], ranges[at - 1]];
    if (range && before && range.low <= before.high)
      refuse(`'${key}' does not come after '${rows[at - 1]?.key}'`, line);
    if (columns.length > 0 && results.length !== columns.length)
      refuse(`this row needs one result for each of ${columns.join(", ")}`, line);
  }
  const stated = heading.flatMap((text) => text.split(/[\s(),:]+/)).find((word) => ROLL.test(word));
  const roll = stated?.toLowerCase() ?? rollFor(ranges);
  if (roll === undefined && isWhole)
    refuse("head this column with the dice that are rolled, such as 2d6", rows[0]?.line ?? 1);
  const written = rows.map(({ key, results }) => [
    key,
    columns.length > 0 ? results.map(withDice) : withDice(joined(results)),
  ]);
  return { roll, ...(columns.length > 0 && { columns }), rows: Object.fromEntries(written) };
}

/** Cuts "1-2. Wolves" into two cells. */
function withNumberApart(row: TextRow): TextRow {
  const [only = "", ...more] = row.cells;
  return { ...row, cells: (more.length === 0 && NUMBERED.exec(only)?.slice(1)) || row.cells };
}

/** In "3 wolves, 2 bears" the numbers are part of the rows, which their order shows. */
function areCounts(rows: readonly TextRow[]): boolean {
  const counts = rows.map(({ cells: [text = "", ...more] }) =>
    more.length === 0 ? Number(/^([1-9]\d*) \p{L}/u.exec(text)?.[1]) : Number.NaN,
  );
  return counts.every(Number.isFinite) && counts.some((count, at) => count <= (counts[at - 1] ?? 0));
}

function isKeyed({ cells: [key, ...results] }: TextRow): boolean {
  return isRange(key) && results.some(Boolean);
}

function isRange(text = ""): boolean {
  return parseRange(keyOf(text)) !== undefined;
}

function keyOf(text: string): string {
  return text.replace(/[.):]+$/, "").replace(/\s*[-–—]\s*/, "-");
}

function joined(cells: readonly string[]): string {
  return cells.filter(Boolean).join(", ");
}

function withDice(text: string): string {
  const braced = (dice: string): string => `{${dice.replace(/[x×]/i, "*")}}`;
  return text.replace(/\{[^{}]*\}|[^{]+/g, (part) => (part.startsWith("{") ? part : part.replace(DICE, braced)));
}

/** The usual dice for a table that runs from its first number to its last. */
function rollFor(ranges: readonly (Range | undefined)[]): string | undefined {
  const [low, high] = [ranges[0]?.low ?? 0, ranges.at(-1)?.high ?? 0];
  if (!Number.isFinite(high - low)) return undefined;
  if (low === 11 && high === 66) return "d66";
  if (low === 0) return `d${high + 1} - 1`;
  if (low === 1) return high === 66 ? "d(66)" : `d${high}`;
  return low > 0 && low <= 4 && high % low === 0 ? `${low}d${high / low}` : undefined;
}
