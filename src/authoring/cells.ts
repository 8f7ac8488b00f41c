import type { Data } from "../game/data.ts";
import type { Field } from "../game/field.ts";

export type DecimalMark = "." | "," | undefined;

/** What people put in a cell to say that it has nothing. */
export function isBlank(cell: string | undefined): boolean {
  return cell === undefined || /^([-–—:]*|n\/?a|null|```\w*)$/i.test(cell);
}

/** Which mark a sheet's numbers use for decimals, where some of them show it and none disagrees. */
export function decimalMark(cells: readonly string[]): DecimalMark {
  const marks = new Set(cells.flatMap((cell) => (isAmbiguous(digitsOf(cell)) ? [] : (markOf(digitsOf(cell)) ?? []))));
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** A cell as a game file would have it, or the reason why it could mean two things. */
export function readCell(
  cell: string,
  field: Field | undefined,
  mark: DecimalMark,
): { data: Data } | { doubt: string } {
  switch (field?.type.kind) {
    case "number":
      return readNumber(cell, mark);
    case "dice":
      return { data: cell.replace(/(?<![\p{L}_])D(?=[\d%])/gu, "d") };
    case "flag":
      return { data: /^[x✓✔]$/i.test(cell) ? "yes" : cell };
    case "list":
      return { data: cell.split(/\s*[,;\n]\s*/).filter(Boolean) };
    default:
      return { data: cell };
  }
}

function readNumber(cell: string, mark: DecimalMark): { data: Data } | { doubt: string } {
  const digits = digitsOf(cell);
  const fraction = /^(\d+)\/([1-9]\d*)$/.exec(digits);
  if (fraction) return { data: String(Number((Number(fraction[1]) / Number(fraction[2])).toFixed(6))) };
  if (/^[-+]?\d+(\.\d+)?e[-+]?\d+$/i.test(digits)) return { data: String(Number(digits)) };
  if (isAmbiguous(digits) && !mark) {
    const [whole, part] = digits.split(/[.,]/);
    return {
      doubt: `'${cell}' could be ${whole}${part} or ${whole} and a fraction; write ${whole}${part} or ${whole}.${part}0`,
    };
  }
  const decimal = isAmbiguous(digits) ? mark : markOf(digits);
  const [thousands, point] = decimal === "," ? ["\\.", ","] : [",", "\\."];
  const valid =
    new RegExp(`^[-+]?(\\d*|\\d{1,3}(${thousands}\\d{3})+)(${point}\\d*)?$`).test(digits) && /\d/.test(digits);
  return { data: valid ? digits.replace(new RegExp(thousands, "g"), "").replace(",", ".") : cell };
}

/** Without its currency, its unit, and the spaces between its thousands. */
function digitsOf(cell: string): string {
  return cell
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/^\((.*)\)$/, "-$1")
    .replace(/[−–]/, "-")
    .replace(/\s*\p{Sc}\s*/u, "")
    .replace(/(?<=\d)\s*(?!k$)\p{L}{1,8}\.?$/iu, "")
    .replace(/(?<=\d)[ '’](?=\d{3}(\D|$))/g, "");
}

function isAmbiguous(digits: string): boolean {
  return /^[-+]?[1-9]\d{0,2}[.,]\d{3}$/.test(digits);
}

/** The last mark is the decimal one, unless it comes more than once. */
function markOf(digits: string): DecimalMark {
  const marks: readonly string[] = /^[-+\d.,]+$/.test(digits) ? (digits.match(/[.,]/g) ?? []) : [];
  const last = marks.at(-1);
  if (last === undefined) return undefined;
  const repeated = marks.indexOf(last) < marks.length - 1;
  return (last === ",") === repeated ? "." : ",";
}
