import { sameName, unknown } from "../../formula/suggest.ts";
import { decodeText } from "../../game/document/decode.ts";
import type { Checked } from "../../game/document/problem.ts";
import { readDelimited } from "./files/delimited.ts";
import { type Grid, PAST_LIMIT, SHEET_LIMITS, UnreadableFile } from "./files/grid.ts";
import { openWorkbook, type Worksheet } from "./files/workbook.ts";

export interface FileSettings {
  readonly sheet?: string | undefined;
  /** The sheet to read if none is asked for, and the workbook has one of this name. */
  readonly usualSheet?: string;
  readonly encoding?: string | undefined;
  /** It may be a list of sentences, whose commas are their own. */
  readonly mayBeProse?: boolean;
}

/** What a screen needs in order to offer another way of reading the file. */
interface Alternatives {
  /** A workbook's sheets, and the one that was read. */
  sheets: readonly string[];
  sheet?: string;
  /** The setting that would answer a refusal. */
  needs?: "sheet" | "encoding";
}

export type Rows = Checked<Grid> & Readonly<Alternatives>;

const ZIP = "PK\x03\x04";
/** An xls file, or a workbook with a password. */
const OLD_OFFICE = "\xd0\xcf\x11\xe0";

/** The cells of a CSV, TSV or xlsx file, or of pasted text. Empty rows are kept, so that rows keep their numbers. */
export function readRows(input: Uint8Array | string, file: string, settings: FileSettings = {}): Rows {
  let found: Alternatives = { sheets: [] };
  const refuse = (message: string): Rows => ({ ...found, ok: false, problems: [{ message }] });
  const accept = (rows: Grid): Rows => {
    const used = rows.slice(0, rows.findLastIndex((row) => row.some((cell) => cell !== "")) + 1);
    return used.length > 0 ? { ...found, ok: true, value: used } : refuse(`${file} has nothing in it`);
  };
  if (input.length > SHEET_LIMITS.bytes) return refuse(`${file} ${PAST_LIMIT.bytes}`);
  try {
    if (typeof input === "string") return accept(readDelimited(input, settings.mayBeProse));
    const magic = String.fromCharCode(...input.subarray(0, 4));
    if (magic === OLD_OFFICE) return refuse(`${file} is an old xls file or has a password; save it as xlsx or CSV`);
    if (magic !== ZIP) {
      const read = decodeText(input, file, settings.encoding, "name its encoding");
      return "text" in read
        ? accept(readDelimited(read.text, settings.mayBeProse && !/\.csv$/i.test(file)))
        : { ...refuse(read.refusal), needs: "encoding" };
    }
    const all = openWorkbook(input);
    const sheets = all.map(({ name }) => name);
    const chosen = chooseSheet(all, settings);
    found = chosen ? { sheets, sheet: chosen.name } : { sheets, needs: "sheet" };
    if (chosen || all.length === 0) return accept(chosen?.read() ?? []);
    if (settings.sheet !== undefined) return refuse(`${file} has ${unknown("sheet", settings.sheet, sheets)}`);
    return refuse(`${file} has several sheets (${sheets.join(", ")}); choose one`);
  } catch (error) {
    if (error instanceof UnreadableFile) return refuse(`${file} ${error.message}`);
    throw error;
  }
}

function chooseSheet(all: readonly Worksheet[], { sheet, usualSheet = "" }: FileSettings): Worksheet | undefined {
  if (sheet !== undefined)
    return all.find(({ name }) => name === sheet) ?? all.find(({ name }) => sameName(name, sheet));
  const shown = all.filter(({ isHidden }) => !isHidden);
  return shown.length === 1 ? shown[0] : shown.find(({ name }) => sameName(name, usualSheet));
}
