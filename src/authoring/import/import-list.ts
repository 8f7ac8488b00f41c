import { nameKey } from "../../formula/suggest.ts";
import type { DataMap } from "../../game/document/data.ts";
import type { Doc, FilePosition } from "../../game/document/doc.ts";
import { DocCursor } from "../../game/document/doc-cursor.ts";
import { type Problem, Problems } from "../../game/document/problem.ts";
import type { Game } from "../../game/model/game.ts";
import { isBlank, readCell } from "./cells/cell.ts";
import { type DecimalMark, decimalMark } from "./cells/digits.ts";
import { NumberColumn } from "./cells/numbers.ts";
import { splitHeading, unitKey } from "./cells/units.ts";
import type { Destination } from "./destinations.ts";
import { type Cell, type Grid, textOf } from "./files/grid.ts";
import { findHeader, type Match, matchHeadings } from "./headings.ts";
import { readEntry, withCell } from "./row-entry.ts";

export interface NewEntry {
  readonly name: string;
  readonly data: DataMap;
}

export interface Imported {
  /** One for each column of the sheet. Without a `column` it is left out. */
  readonly matches: readonly (Match & { readonly heading: string })[];
  /** The rows that have no problem. One that `replaces` changes an entry that the game already has. */
  readonly entries: readonly (NewEntry & { readonly row: number; readonly replaces: boolean })[];
  /** A place's line and column are the sheet's row and column. */
  readonly problems: readonly Problem[];
  /** How each cell that had to be interpreted was read. */
  readonly notes: readonly Problem[];
  /** The coins, units and words whose worth only the user can say, whether or not they have yet. */
  readonly words: readonly string[];
  /** The settings that would answer some of the problems. */
  readonly needs: ReadonlySet<"worth" | "decimal">;
}

export interface ImportSettings {
  readonly file?: string;
  /** By the index of a sheet's column: the key of what it holds, or null to leave it out. */
  readonly chosen?: Readonly<Record<number, string | null>>;
  /** What one of a coin, a unit or a word such as "million" counts as. */
  readonly worth?: ReadonlyMap<string, number>;
  readonly decimal?: DecimalMark | undefined;
}

/** A sheet's header, and the rows under it that may be entries. */
interface Layout {
  readonly top: number;
  readonly matches: Imported["matches"];
  readonly nameAt: number;
  /** How many cells the header has, empty ones included. */
  readonly width: number;
  /** Each column's unit, from its heading or from a row of units under the header. */
  readonly units: readonly string[];
  readonly body: readonly { readonly row: number; readonly name: string; readonly cells: readonly Cell[] }[];
}

export function importList(game: Game, to: Destination, rows: Grid, settings: ImportSettings = {}): Imported {
  const layout = layOut(rows, to, settings.chosen ?? {});
  const { top, matches, nameAt, width, body } = layout;
  const place = (row: number, column: number): FilePosition => ({
    file: settings.file ?? "sheet",
    line: row + 1,
    column: column + 1,
  });
  const problems = new Problems();
  const needs = new Set<"worth" | "decimal">();
  if (nameAt < 0) problems.add(`no column holds the ${to.one}'s name; head one 'Name'`, place(top, 0));
  matches.forEach(({ column }, i) => {
    if (column && matches.findIndex((other) => other.column === column) < i) {
      problems.add(`two columns both hold '${column.label}'`, place(top, i));
    }
  });
  if (problems.count > 0) return { matches, entries: [], problems: problems.list(), notes: [], words: [], needs };

  const numbers = numberColumns(layout, settings);
  const [seen, taken] = [new Map<string, number>(), new Set(to.names.map(nameKey))];
  const isAlone = (cells: readonly Cell[]): boolean => cells.every((cell, i) => i === nameAt || cell === "");
  const hasDetails = body.some(({ cells }) => !isAlone(cells));

  function rowDoc(cells: readonly Cell[], row: number): Doc {
    let doc: Doc = { kind: "map", pairs: [] };
    for (const [i, { column }] of matches.entries()) {
      const cell = cells[i] ?? "";
      if (!column || isBlank(cell)) continue;
      const read = readCell(cell, column.field, numbers[i]);
      if ("doubt" in read) {
        problems.add(read.doubt, place(row, i));
        if (read.needs) needs.add(read.needs);
      } else if (i !== nameAt) {
        if (read.note) problems.warn(read.note, place(row, i));
        doc = withCell(doc, column, read.data, place(row, i));
      }
    }
    return doc;
  }

  const entries = body.flatMap(({ row, name, cells }) => {
    const [at, before, earlier] = [place(row, nameAt), problems.count, seen.get(nameKey(name))];
    if (isTotal(name)) {
      problems.warn(`'${name}' is taken for a row of totals, and left out`, at);
      return [];
    }
    seen.set(nameKey(name), row + 1);
    if (isBlank(name)) problems.add("this row has no name", at);
    else if (earlier) problems.add(`'${name}' is also in row ${earlier}`, at);
    else if (hasDetails && isAlone(cells))
      problems.warn(`'${name}' has only a name; if it is a title or a footnote, delete its row`, at);
    const stray = cells.findIndex((cell, i) => i >= width && cell !== "");
    if (stray >= 0) {
      problems.add("this row has more cells than the header; put a cell with a comma in quotes", place(row, stray));
    }
    const data = readEntry(game, to, name, new DocCursor(rowDoc(cells, row), problems, name));
    return problems.count === before ? { name, data, row: row + 1, replaces: taken.has(nameKey(name)) } : [];
  });
  if (entries.length + problems.count === 0) problems.add("there are no rows under the header", place(top, 0));
  const words = [...new Set(numbers.flatMap((column) => [...(column?.wanted ?? [])]))];
  return { matches, entries, problems: problems.list(), notes: problems.warnings(), words, needs };
}

function layOut(rows: Grid, to: Destination, chosen: NonNullable<ImportSettings["chosen"]>): Layout {
  const texts = rows.map((row) => row.map(textOf));
  const top = findHeader(texts, to.columns);
  const header = texts[top] ?? [];
  const length = Math.max(0, ...texts.slice(top).map((row) => row.findLastIndex(Boolean) + 1));
  const headings = Array.from({ length }, (_, i) => header[i] ?? "");
  const isFree = (column: Match["column"]): boolean => !Object.values(chosen).includes(column?.key ?? "");
  const matches = matchHeadings(headings, to.columns).map(({ column, guess }, i) => {
    const heading = headings[i] ?? "";
    if (chosen[i] !== undefined)
      return { heading, column: to.columns.find(({ key }) => key === chosen[i]), guess: undefined };
    return { heading, column: isFree(column) ? column : undefined, guess: isFree(guess) ? guess : undefined };
  });
  const nameAt = matches.findIndex(({ column }) => column?.key === "name");
  const under = texts[top + 1] ?? [];
  // A header's cell that is merged downward repeats in the row of units.
  const hasUnits = (isBlank(under[nameAt]) || under[nameAt] === header[nameAt]) && !/\d/.test(under.join());
  const units = headings.map((heading, i) => {
    const below = hasUnits && !isBlank(under[i]) && under[i] !== heading ? under[i]?.replace(/[()[\]]/g, "") : "";
    return splitHeading(heading).unit || splitHeading(`(${below})`).unit;
  });
  const body = rows.flatMap((cells, row) => {
    const isHeader = row <= top + Number(hasUnits) || texts[row]?.every((text, i) => text === (header[i] ?? ""));
    return isHeader || cells.every(isBlank) ? [] : { row, cells, name: textOf(cells[nameAt]).replace(/\s+/g, " ") };
  });
  return { top, matches, nameAt, width: header.length, units, body };
}

/** A reader for each column that holds numbers. */
function numberColumns({ matches, units, body }: Layout, settings: ImportSettings): (NumberColumn | undefined)[] {
  const fields = matches.map(({ column }) => (column?.field?.type.kind === "number" ? column.field : undefined));
  const entries = body.filter(({ name }) => !isTotal(name));
  const columns = fields.map((field, i) => (field ? entries.map(({ cells }) => cells[i] ?? "") : []));
  const mark = settings.decimal ?? decimalMark(columns.flat());
  const worth = new Map([...(settings.worth ?? [])].map(([word, amount]) => [unitKey(word), amount]));
  return fields.map(
    (field, i) => field && new NumberColumn(field, columns[i] ?? [], { unit: units[i] ?? "", mark, worth }),
  );
}

function isTotal(name: string): boolean {
  return /^(grand |sub)?(total|sum)s?:?$/i.test(name);
}
