import { keysOf, nameKey, sameName } from "../formula/suggest.ts";
import { readActorPart } from "../game/actor-data.ts";
import { type Data, type DataMap, isMap } from "../game/data.ts";
import { type Doc, docOf, type Place } from "../game/doc.ts";
import type { Game } from "../game/game.ts";
import { extend } from "../game/merge.ts";
import { Part } from "../game/part.ts";
import { type Problem, Problems } from "../game/problem.ts";
import { defined, readFieldsOf } from "../game/thing-data.ts";
import { type DecimalMark, decimalMark, isBlank, readCell } from "./cells.ts";
import type { Column, Destination } from "./destinations.ts";
import { findHeader, matchHeadings } from "./headings.ts";

export interface NewEntry {
  readonly name: string;
  readonly data: DataMap;
}

export interface Imported {
  /** One for each column of the sheet. Without a `column` it is left out. */
  readonly matches: readonly { readonly heading: string; readonly column: Column | undefined }[];
  /** The rows that have no problem. One that `replaces` changes an entry that the game already has. */
  readonly entries: readonly (NewEntry & { readonly row: number; readonly replaces: boolean })[];
  /** A place's line and column are the sheet's row and column. */
  readonly problems: readonly Problem[];
}

export interface ImportSettings {
  readonly file?: string;
  /** By the index of a sheet's column: the key of what it holds, or null to leave it out. */
  readonly chosen?: Readonly<Record<number, string | null>>;
}

export function importList(
  game: Game,
  to: Destination,
  rows: readonly (readonly string[])[],
  settings: ImportSettings = {},
): Imported {
  const { file = "sheet", chosen = {} } = settings;
  const top = findHeader(rows, to.columns);
  const header = rows[top] ?? [];
  const headings = Array.from(
    { length: Math.max(0, ...rows.slice(top).map((row) => row.findLastIndex(Boolean) + 1)) },
    (_, i) => header[i] ?? "",
  );
  const columns = matchHeadings(headings, to.columns).map((column, i) => {
    const taken = column && Object.values(chosen).includes(column.key);
    return chosen[i] === undefined && !taken ? column : to.columns.find(({ key }) => key === chosen[i]);
  });
  const matches = headings.map((heading, i) => ({ heading, column: columns[i] }));
  const place = (row: number, column: number): Place => ({ file, line: row + 1, column: column + 1 });
  const problems = new Problems();
  const nameAt = columns.findIndex((column) => column?.key === "name");
  if (nameAt < 0) problems.add(`no column holds the ${to.one}'s name; head one 'Name'`, place(top, 0));
  columns.forEach((column, i) => {
    if (column && columns.indexOf(column) < i) problems.add(`two columns both hold '${column.label}'`, place(top, i));
  });
  if (problems.count > 0) return { matches, entries: [], problems: problems.list() };

  const mark = decimalMark(
    rows.slice(top + 1).flatMap((row) => row.filter((_, i) => columns[i]?.field?.type.kind === "number")),
  );
  const seen = new Map<string, number>();
  const entries = rows.flatMap((cells, row) => {
    const name = (cells[nameAt] ?? "").replace(/\s+/g, " ");
    if (row <= top || cells.every(isBlank) || cells.every((cell, i) => cell === (header[i] ?? "")) || isTotal(name))
      return [];
    const isUnits = row === top + 1 && isBlank(name) && !/\d/.test(cells.join());
    if (isUnits) return [];
    const before = problems.count;
    const earlier = seen.get(nameKey(name));
    seen.set(nameKey(name), row + 1);
    if (isBlank(name)) problems.add("this row has no name", place(row, nameAt));
    else if (earlier) problems.add(`'${name}' is also in row ${earlier}`, place(row, nameAt));
    const stray = cells.findIndex((cell, i) => i >= header.length && cell !== "");
    if (stray >= 0)
      problems.add("this row has more cells than the header; put a cell with a comma in quotes", place(row, stray));
    const doc = rowDoc(cells, columns, mark, (column) => place(row, column), problems);
    const data = readEntry(game, to, name, new Part(doc, problems, name));
    const replaces = to.names.some((known) => sameName(known, name));
    return problems.count === before ? { name, data, row: row + 1, replaces } : [];
  });
  if (entries.length + problems.count === 0) problems.add("there are no rows under the header", place(top, 0));
  return { matches, entries, problems: problems.list() };
}

/** Checks an entry as the game's file would, and gives it properly spelled. */
function readEntry({ vocabulary }: Game, { shape }: Destination, name: string, part: Part): DataMap {
  const holders = keysOf(shape.fields.filter(({ holds }) => holds));
  if (shape === vocabulary.character) {
    const { creature: _, ...data } = readActorPart(part, vocabulary, { creature: true });
    return asTyped(data, holders);
  }
  const data = {
    ...defined([["text", part.get("text").text()]]),
    ...readFieldsOf(shape, name, part, vocabulary, "game", ["text"]),
  };
  return asTyped(data, holders);
}

/** A table keys what is held by id, and a file simply lists it. */
function asTyped(data: DataMap, holders: readonly string[]): DataMap {
  const thing = (held: Data | undefined): Data =>
    (isMap(held) && Object.keys(held).length === 1 ? held.name : held) ?? null;
  const typed = (held: DataMap): Data => ("name" in held ? thing(held) : Object.values(held).map(thing));
  return defined(
    Object.entries(data).map(([key, value]) => [key, holders.includes(key) && isMap(value) ? typed(value) : value]),
  );
}

function isTotal(name: string): boolean {
  return /^(grand |sub)?(total|sum)s?:?$/i.test(name);
}

function rowDoc(
  cells: readonly string[],
  columns: readonly (Column | undefined)[],
  mark: DecimalMark,
  place: (column: number) => Place,
  problems: Problems,
): Doc {
  let doc: Doc = { kind: "map", pairs: [] };
  for (const [i, column] of columns.entries()) {
    const cell = cells[i] ?? "";
    if (!column || column.path.length === 0 || isBlank(cell)) continue;
    const at = place(i);
    const read = readCell(cell, column.field, mark);
    if ("doubt" in read) problems.add(read.doubt, at);
    else doc = extend(doc, nested(column.path, placed(docOf(read.data), at), at));
    if (column.template) doc = extend(nested(column.path.slice(0, -1), placed(docOf(column.template), at), at), doc);
  }
  return doc;
}

function nested(path: readonly string[], doc: Doc, at: Place): Doc {
  return path.reduceRight((value: Doc, key) => ({ kind: "map", pairs: [{ key, at, value }], at }), doc);
}

/** An empty `source` keeps a fault inside a formula at its cell. */
function placed(doc: Doc, at: Place): Doc {
  if (doc.kind === "list") return { ...doc, at, items: doc.items.map((item) => placed(item, at)) };
  return doc.kind === "text" ? { ...doc, at, source: "" } : { ...doc, at };
}
