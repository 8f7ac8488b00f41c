import { parse } from "csv-parse/browser/esm/sync";
import readWorkbook from "read-excel-file/universal";
import { sameName } from "../formula/suggest.ts";
import { decode } from "../game/decode.ts";
import type { Checked } from "../game/problem.ts";

export const SHEET_LIMITS = { bytes: 5_000_000, unzipped: 50_000_000, rows: 5_000, columns: 500 } as const;

const DELIMITERS = ["\t", ";", ",", "|"];

/**
 * The cells of a CSV, TSV or xlsx file, or of pasted text. Empty rows are kept, so that rows keep their numbers.
 * Of a workbook with several sheets, the one called `sheet` is read.
 */
export async function readRows(input: Uint8Array | string, file: string, sheet = ""): Promise<Checked<string[][]>> {
  const rows = await cellsOf(input, sheet);
  const refuse = (cause: string): Checked<never> => ({ ok: false, problems: [{ message: `${file} ${cause}` }] });
  if (typeof rows === "string") return refuse(rows);
  const used = rows.slice(0, rows.findLastIndex((row) => row.some((cell) => cell.trim() !== "")) + 1);
  if (used.length === 0) return refuse("has nothing in it");
  if (used.length > SHEET_LIMITS.rows) return refuse(`is past the limit of ${SHEET_LIMITS.rows} rows`);
  if (used.some((row) => row.slice(SHEET_LIMITS.columns).some(Boolean))) {
    return refuse(`is past the limit of ${SHEET_LIMITS.columns} columns`);
  }
  return { ok: true, value: used.map((row) => row.slice(0, SHEET_LIMITS.columns).map(tidy)) };
}

async function cellsOf(input: Uint8Array | string, sheet: string): Promise<string[][] | string> {
  if (input.length > SHEET_LIMITS.bytes) return `is larger than the limit of ${SHEET_LIMITS.bytes / 1e6} MB`;
  if (typeof input === "string") return delimited(input);
  const magic = String.fromCharCode(...input.subarray(0, 4));
  if (magic === "PK\x03\x04") return workbook(input, sheet);
  const text = magic === "\xd0\xcf\x11\xe0" ? undefined : decode(input);
  return text === undefined ? "is not a spreadsheet that can be read; save it as xlsx or CSV" : delimited(text);
}

function tidy(cell: string): string {
  return cell
    .normalize("NFC")
    .replace(/[\u200b\ufeff]/g, "")
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(/^="(.*)"$|^'([-+=@].*)$/s, "$1$2")
    .trim();
}

/** The delimiter is the one that cuts the most rows into the same number of cells. */
function delimited(saved: string): string[][] | string {
  const text = saved.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const stated = /^"?sep=(.)"?\n/i.exec(text);
  const body = stated ? text.slice(stated[0].length - 1) : text;
  const read = (delimiter: string, to: number): string[][] | string => {
    try {
      return parse(body, {
        delimiter,
        to,
        record_delimiter: "\n",
        relax_column_count: true,
        relax_quotes: true,
        ltrim: delimiter !== "\t",
      });
    } catch {
      return "has a quotation mark that is never closed";
    }
  };
  const evenness = (delimiter: string): number => {
    const rows = read(delimiter, 50);
    const widths = typeof rows === "string" ? [] : rows.map(({ length }) => length).filter((width) => width > 1);
    return Math.max(0, ...widths.map((width) => widths.filter((other) => other === width).length));
  };
  const scores = DELIMITERS.map(evenness);
  return read(stated?.[1] ?? DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ",", 20 * SHEET_LIMITS.rows);
}

async function workbook(bytes: Uint8Array, wanted: string): Promise<string[][] | string> {
  if (unzippedSize(bytes) > SHEET_LIMITS.unzipped) return `unpacks past the limit of ${SHEET_LIMITS.unzipped / 1e6} MB`;
  const sheets = await readWorkbook(new Uint8Array(bytes).buffer).catch(() => undefined);
  if (!sheets) return "is damaged, or is not an xlsx workbook; save it as xlsx or CSV";
  const filled = sheets.filter(({ data }) => data.length > 0);
  const chosen = filled.find(({ sheet }) => sameName(sheet, wanted)) ?? (filled.length > 1 ? undefined : filled[0]);
  if (!chosen && filled.length > 1) {
    return `has several sheets (${filled.map(({ sheet }) => sheet).join(", ")}); say which, or paste the cells of one`;
  }
  return (chosen?.data ?? []).map((row) => row.map(textOf));
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return cell.toISOString().slice(0, 10);
  if (typeof cell !== "number") return String(cell ?? "");
  // A fourth decimal shows that the point in 1.125 is no thousands separator.
  return String(Number(cell.toPrecision(15))).replace(/\.\d{3}$/, "$&0");
}

/** Adds up the sizes that a zip file's directory states. */
function unzippedSize(bytes: Uint8Array): number {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let size = 0;
  for (let at = 0; at + 28 <= bytes.length; at++) {
    if (view.getUint32(at, true) === 0x02014b50) size += view.getUint32(at + 24, true);
  }
  return size;
}
