export const SHEET_LIMITS = {
  bytes: 5_000_000,
  unzipped: 50_000_000,
  rows: 5_000,
  columns: 500,
  cells: 1_000_000,
} as const;

/** The refusal for each limit, which follows the file's name. */
export const PAST_LIMIT = {
  bytes: `is larger than the limit of ${SHEET_LIMITS.bytes / 1e6} MB`,
  unzipped: `unpacks past the limit of ${SHEET_LIMITS.unzipped / 1e6} MB`,
  rows: `is past the limit of ${SHEET_LIMITS.rows} rows`,
  columns: `is past the limit of ${SHEET_LIMITS.columns} columns`,
  cells: `is past the limit of ${SHEET_LIMITS.cells / 1e6} million cells`,
} as const;

/** A workbook's number is kept as one, so that its point is never taken for a thousands separator. */
export type Cell = string | number | Unreadable;

/** A cell that holds no usable value, such as an error. It matters only in a column that is read. */
export interface Unreadable {
  readonly shown: string;
  readonly cause: string;
}

export type Grid = readonly (readonly Cell[])[];

/** Stops a file's reader from deep inside a parser. The message follows the file's name. */
export class UnreadableFile extends Error {}

export function textOf(cell: Cell | undefined): string {
  return typeof cell === "object" ? cell.shown : String(cell ?? "");
}

/** Text without what spreadsheets and web pages leave in it unseen. An error that was saved as text is still an error. */
export function textCell(saved: string): Cell {
  if (saved === "") return saved;
  const text = saved
    .normalize("NFC")
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, "")
    .replace(/[\u00a0\u2009\u202f]/g, " ")
    .replace(/^="(.*)"$|^'([-+=@].*)$/s, "$1$2")
    .trim();
  return /^(#(DIV\/0!|N\/A|NAME\?|(NULL|NUM|REF|VALUE|ERROR|SPILL|CALC)!|#{3,})|Err:\d{3})$/.test(text)
    ? errorCell(text)
    : text;
}

export function errorCell(shown: string): Unreadable {
  return { shown, cause: `the spreadsheet has the error ${shown} here; mend its formula, or empty the cell` };
}

export function dateCell(shown: string): Unreadable {
  return {
    shown,
    cause: `the spreadsheet made this a date or time (${shown}), as it does with 1-2 and 1/2; format the column as text and type it again`,
  };
}
