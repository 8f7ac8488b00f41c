/** Reads xlsx from its XML, since the ready-made readers drop errors and merged cells, and fill in every empty cell. */
import {
  type Cell,
  dateCell,
  errorCell,
  type Grid,
  PAST_LIMIT,
  SHEET_LIMITS,
  textCell,
  textOf,
  UnreadableFile,
} from "./grid.ts";
import { type NumberFormat, numberCell, readFormats } from "./number-formats.ts";
import { DAMAGED, unzipXml, visitXml } from "./zipped-xml.ts";

export interface Worksheet {
  readonly name: string;
  readonly isHidden: boolean;
  read(): Grid;
}

/** What all of a workbook's sheets refer to. */
interface Shared {
  readonly strings: readonly Cell[];
  readonly formats: readonly NumberFormat[];
  readonly epoch: number;
}

/** A cell's XML, as far as it has been read. */
interface Stored {
  readonly type: string | undefined;
  readonly style: number;
  value: string;
  hasFormula: boolean;
}

/** The sheets that have anything in them. */
export function openWorkbook(zip: Uint8Array): Worksheet[] {
  const parts = unzipXml(zip);
  const paths = new Map<string | undefined, string>();
  visitXml(parts.get("xl/_rels/workbook.xml.rels"), {
    open(_, attribute) {
      const path = `xl/${attribute("Target")?.replace(/^\/?xl\//, "")}`.toLowerCase();
      paths.set(attribute("Id"), path).set(attribute("Type")?.split("/").at(-1), path);
    },
  });
  const part = (idOrType: string): string | undefined => parts.get(paths.get(idOrType) ?? "");
  const filled = new Set([...parts].flatMap(([path, xml]) => (/[<:](v|is|f)[ >]/.test(xml) ? path : [])));
  const sheets: Worksheet[] = [];
  let epoch = Date.UTC(1899, 11, 30);
  const shared = (): Shared => ({
    strings: readStrings(part("sharedStrings") ?? parts.get("xl/sharedstrings.xml")),
    formats: readFormats(part("styles") ?? parts.get("xl/styles.xml")),
    epoch,
  });
  if (!parts.has("xl/workbook.xml")) throw new UnreadableFile(DAMAGED);
  visitXml(parts.get("xl/workbook.xml"), {
    open(tag, attribute) {
      if (tag === "workbookPr" && /^(1|true)$/.test(attribute("date1904") ?? "")) epoch = Date.UTC(1904, 0, 1);
      if (tag !== "sheet") return;
      const id = attribute("id") ?? "";
      if (part(id) === undefined) throw new UnreadableFile(DAMAGED);
      if (!filled.has(paths.get(id) ?? "")) return;
      const isHidden = /hidden/i.test(attribute("state") ?? "");
      sheets.push({ name: attribute("name") ?? "", isHidden, read: () => readSheet(part(id), shared()) });
    },
  });
  return sheets;
}

function readStrings(xml: string | undefined): Cell[] {
  const strings: Cell[] = [];
  let [whole, isPronunciation] = ["", false];
  visitXml(xml, {
    open(tag) {
      if (tag === "si") [whole, isPronunciation] = ["", false];
      if (tag === "rPh") isPronunciation = true;
    },
    close(tag, text) {
      if (tag === "t" && !isPronunciation) whole += text;
      if (tag === "si" && strings.push(stringCell(whole)) > SHEET_LIMITS.cells)
        throw new UnreadableFile(PAST_LIMIT.cells);
    },
  });
  return strings;
}

function readSheet(xml: string | undefined, shared: Shared): Grid {
  const rows: Cell[][] = [];
  let [row, column, cells, characters] = [-1, -1, 0, 0];
  let stored: Stored | undefined;

  function put(y: number, x: number, cell: Cell): void {
    if (cell === "") return;
    if (y >= SHEET_LIMITS.rows) throw new UnreadableFile(PAST_LIMIT.rows);
    if (x >= SHEET_LIMITS.columns) throw new UnreadableFile(PAST_LIMIT.columns);
    if (!(y >= 0 && x >= 0)) throw new UnreadableFile(DAMAGED);
    if (++cells > SHEET_LIMITS.cells) throw new UnreadableFile(PAST_LIMIT.cells);
    // A long text is stored once, however many cells repeat it.
    characters += textOf(cell).length;
    if (characters > SHEET_LIMITS.unzipped) throw new UnreadableFile(PAST_LIMIT.unzipped);
    rows[y] ??= [];
    rows[y][x] = cell;
  }

  /** A merged cell holds for each of its rows, in its first column. */
  function merge(range: string): void {
    const [first = "", last = first] = range.split(":");
    const [top, left] = placeOf(first);
    const [cell, bottom] = [rows[top]?.[left], Math.min(placeOf(last)[0], rows.length - 1)];
    for (let y = top + 1; cell !== undefined && y <= bottom; y++) put(y, left, cell);
  }

  visitXml(xml, {
    open(tag, attribute) {
      if (tag === "row") [row, column] = [Number(attribute("r") ?? row + 2) - 1, -1];
      else if (tag === "mergeCell") merge(attribute("ref") ?? "");
      else if (tag === "f" && stored) stored.hasFormula = true;
      else if (tag === "c") {
        const address = attribute("r");
        [row, column] = address ? placeOf(address) : [row, column + 1];
        stored = { type: attribute("t"), style: Number(attribute("s") ?? 0), value: "", hasFormula: false };
      }
    },
    close(tag, text) {
      if (stored && (tag === "v" || tag === "t")) stored.value += text;
      if (!stored || tag !== "c") return;
      put(row, column, cellOf(stored, shared));
      stored = undefined;
    },
  });
  const width = Math.max(0, ...rows.flatMap(({ length }) => length));
  return Array.from(rows, (cells = []) => Array.from({ length: width }, (_, x) => cells[x] ?? ""));
}

function cellOf({ type, style, value, hasFormula }: Stored, { strings, formats, epoch }: Shared): Cell {
  if (value === "" && hasFormula && type !== "str") {
    return {
      shown: "=",
      cause: "this formula has no saved result; open the workbook in a spreadsheet and save it again",
    };
  }
  if (value === "") return "";
  if (type === "e") return errorCell(value);
  if (type === "d") return dateCell(value.slice(0, 10));
  if (type === "b") return /^(1|true)$/.test(value) ? "yes" : "no";
  if (type === "str" || type === "inlineStr") return stringCell(value);
  const number = Number(value);
  const cell = type === "s" ? strings[number] : numberCell(number, formats[style], epoch);
  if (cell === undefined || Number.isNaN(number)) throw new UnreadableFile(DAMAGED);
  return cell;
}

/** Excel writes a control character as in `_x000D_`. */
function stringCell(text: string): Cell {
  const unescaped = text.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
  return textCell(unescaped.replace(/\r\n?/g, "\n"));
}

/** `B3` is row 2 and column 1. */
function placeOf(address: string): [row: number, column: number] {
  const [, letters = "", digits] = /^([A-Z]+)(\d+)$/.exec(address) ?? [];
  return [Number(digits) - 1, [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1];
}
