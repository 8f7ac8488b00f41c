// A random table from a spreadsheet, or from a numbered list as books and blogs print them.
import type { Data, DataMap } from "../../game/document/data.ts";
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

interface ReadRow {
  readonly key: string | undefined;
  readonly results: string[];
  readonly weight: number | undefined;
  readonly line: number;
}

/** The table as a game file writes it. A problem's line and column are the sheet's row and column. */
export function readRandomTable(grid: Grid, file: string): Checked<DataMap> {
  const problems = new Problems();
  const refuse = (message: string, line: number, column = 1): void =>
    void problems.add(message, { file, line, column });
  const lines = grid.flatMap((cells, at) => {
    for (const [column, cell] of cells.entries()) if (typeof cell === "object") refuse(cell.cause, at + 1, column + 1);
    const texts = cells.map(textOf);
    const used = texts.slice(texts.findIndex(Boolean), texts.findLastIndex(Boolean) + 1);
    return used.length > 0 && !used.every((text) => /^:?-+:?$/.test(text)) ? { cells: used, line: at + 1 } : [];
  });
  const split = lines.map(({ cells, line }) => ({
    line,
    cells: NUMBERED.exec(cells.length === 1 ? (cells[0] ?? "") : "")?.slice(1) ?? cells,
  }));
  const isKeyed = ({ cells: [key = "", result] }: (typeof lines)[number]): boolean =>
    result !== undefined && parseRange(keyOf(key)) !== undefined;
  const weightAt = lines[0]?.cells.findIndex((text) => /^(weight|chance|odds)$/i.test(text)) ?? -1;
  const keyed = split.filter(isKeyed);
  // In "3 wolves, 2 bears" the numbers are part of the rows, which their order shows.
  const starts = keyed.map(({ cells }) => Number.parseInt(cells[0] ?? "", 10) || Infinity);
  const isBare = lines.every(({ cells }) => cells.length === 1 && !/^\d+\s*[-–—.):]/.test(cells[0] ?? ""));
  const isCounts = isBare && starts.some((start, at) => start <= (starts[at - 1] ?? -1) && starts[at - 1] !== Infinity);
  const isNumbered = weightAt < 0 && !isCounts && 2 * keyed.length >= split.length;
  const isRow = (row: (typeof lines)[number]): boolean =>
    isKeyed(row) || (row.cells.length > 1 && /^\d+\W/.test(row.cells[0] ?? ""));
  const top = isNumbered ? split.findIndex(isRow) : Number(weightAt >= 0);
  const header = lines[top - 1]?.cells ?? [];

  const rows: ReadRow[] = [];
  for (const row of (isNumbered ? split : lines).slice(top)) {
    const { cells, line } = row;
    const last = rows.at(-1)?.results;
    if (!isNumbered) {
      const weight = weightAt < 0 ? undefined : parseNumber(cells[weightAt]?.replace(/\s*%$/, "") ?? "");
      if (weightAt >= 0 && !(Number.isInteger(weight) && Number(weight) > 0))
        refuse("a weight is a whole number from 1", line, weightAt + 1);
      const text = cells.filter((cell, at) => at !== weightAt && cell !== "").join(", ");
      rows.push({ key: undefined, results: [text.replace(/^[-*•] /, "")], weight, line });
    } else if (isKeyed(row))
      rows.push({ key: keyOf(cells[0] ?? ""), results: cells.slice(1), weight: undefined, line });
    else if (parseRange(cells[0] ?? "")) refuse("this row has a number, and no result", line, 2);
    else if (cells.length === 1 && last) last.push(`${last.pop()} ${cells[0]}`);
    else
      refuse(`'${cells[0]}' is no number or range; if it was 1-2 and became a date, format the column as text`, line);
  }

  const columns = header.length > 2 && isNumbered ? header.slice(1) : [];
  const ranges = rangesOf(rows.map(({ key }) => key ?? ""));
  for (const [at, { key, results, line }] of rows.entries()) {
    const [range, before] = [ranges[at], ranges[at - 1]];
    if (range && before && range.low <= before.high)
      refuse(`'${key}' does not come after '${rows[at - 1]?.key}'`, line);
    if (columns.length > 0 && results.length !== columns.length)
      refuse(`this row needs one result for each of ${columns.join(", ")}`, line);
  }
  const resultOf = ({ results, weight }: ReadRow): Data => {
    const texts = (columns.length > 0 ? results : [results.filter(Boolean).join(", ")]).map(withDice);
    return columns.length > 0 ? texts : weight ? { text: texts[0], weight } : (texts[0] ?? "");
  };
  if (!isNumbered) return problems.check({ rows: rows.map(resultOf) });

  const stated = header.flatMap((text) => text.split(/[\s(),:]+/)).find((word) => ROLL.test(word));
  const roll = stated?.toLowerCase() ?? rollFor(ranges);
  if (roll === undefined && problems.count === 0)
    refuse("head this column with the dice that are rolled, such as 2d6", rows[0]?.line ?? 1);
  return problems.check({
    roll,
    ...(columns.length > 0 && { columns }),
    rows: Object.fromEntries(rows.map((row) => [row.key, resultOf(row)])),
  });
}

function keyOf(text: string): string {
  return text.replace(/[.):]+$/, "").replace(/\s*[-–—]\s*/, "-");
}

function withDice(text: string): string {
  return text.replace(/\{[^{}]*\}|[^{]+/g, (part) =>
    part.startsWith("{") ? part : part.replace(DICE, (dice) => `{${dice.replace(/[x×]/i, "*")}}`),
  );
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
