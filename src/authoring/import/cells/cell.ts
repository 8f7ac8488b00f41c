import type { Data } from "../../../game/document/data.ts";
import type { Field } from "../../../game/model/sheet/field.ts";
import { type Cell, dateCell } from "../files/grid.ts";
import { readDice } from "./dice.ts";
import type { NumberColumn } from "./numbers.ts";

/** A cell as a game file would have it, with a note if it was interpreted; or why it is refused, and what would settle it. */
export type Reading =
  { readonly data: Data; readonly note?: string } | { readonly doubt: string; readonly needs?: "worth" | "decimal" };

const MONTH = "(?:jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*\\.?";
/** A date as a spreadsheet saves it in CSV. Three rising numbers such as 5/10/20 are more likely ranges. */
const DATE = new RegExp(
  String.raw`^(\d{4}-\d\d-\d\d\b.*|\d\d?([-/.])\d\d?\2(19|20)\d\d|\d\d?\.?[- /]${MONTH}([- /]\d+)?|${MONTH}[- /]\d+)$`,
  "i",
);

/** The most commas that one name in a list is tried with. */
const MOST_COMMAS = 4;

/** What people put in a cell to say that it has nothing. */
export function isBlank(cell: Cell | undefined): boolean {
  return cell === undefined || (typeof cell === "string" && /^([-–—−:]*|n\/?a|null|```\w*)$/i.test(cell));
}

/** `numbers` is the cell's column, if its field is a number. */
export function readCell(cell: Cell, field: Field | undefined, numbers: NumberColumn | undefined): Reading {
  if (typeof cell === "object") return { doubt: cell.cause };
  const [text, kind] = [String(cell), field?.type.kind];
  if ((kind === "number" || kind === "dice") && DATE.test(text)) return { doubt: dateCell(text).cause };
  if (numbers) return numbers.read(cell);
  if (kind === "dice") return readDice(text);
  if (kind === "flag")
    return { data: /^[x✓✔☑✅]\ufe0f?$/iu.test(text) ? "yes" : /^[✗✘☐❌]$/u.test(text) ? "no" : text };
  return { data: field && kind === "list" ? namesIn(text, field) : text };
}

/** The names in a list. Commas part them only where no semicolon or line break does, and never inside a known name. */
export function namesIn(cell: string, { of }: Field): string[] {
  const trimmed = (pieces: readonly string[]): string[] => pieces.map((piece) => piece.trim()).filter(Boolean);
  if (/[;\n]/.test(cell)) return trimmed(cell.split(/[;\n]/));
  const pieces = trimmed(cell.split(/,(?![^(),]*\))/));
  const names: string[] = [];
  for (let at = 0; at < pieces.length; ) {
    const joined = (count: number): string => pieces.slice(at, at + count).join(", ");
    let count = Math.min(MOST_COMMAS + 1, pieces.length - at);
    while (count > 1 && !of?.entry(joined(count))) count--;
    names.push(joined(count));
    at += count;
  }
  return names;
}
