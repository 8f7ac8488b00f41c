import type { Cell } from "../files/grid.ts";

export type DecimalMark = "." | ",";

/** One number's digits, with any marks and spaces between its thousands. */
export const DIGITS = String.raw`(?:\d{1,3}(?:[ '’]\d{3})+(?!\d)(?:[.,]\d+)?|[.,]?\d+(?:[.,]\d+)*)(?:[eE][-+]?\d+)?`;

/** Which mark these cells use for decimals, where some of them show it and none disagrees. */
export function decimalMark(cells: readonly Cell[]): DecimalMark | undefined {
  const numbers = cells.flatMap((cell) => (typeof cell === "string" && /\d([.,]?\d)*/.exec(cell)?.[0]) || []);
  const marks = new Set(numbers.flatMap((digits) => (isAmbiguous(digits) ? [] : (markOf(digits) ?? []))));
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** Whether it is like 1,250, whose mark may be either kind. */
export function isAmbiguous(digits: string): boolean {
  return /^[1-9]\d{0,2}[.,]\d{3}$/.test(digits);
}

/** NaN if the marks make no number. `mark` decides only where the digits are ambiguous. */
export function numberOf(digits: string, mark: DecimalMark | undefined): number {
  const decimal = isAmbiguous(digits) ? mark : markOf(digits);
  const [thousands, point] = decimal === "," ? [".", ","] : [",", "."];
  const closed = digits.replace(/[ '’]/g, "");
  const valid = new RegExp(
    `^(\\d*|\\d{1,3}([${thousands}]\\d{2,3})*[${thousands}]\\d{3})([${point}]\\d+)?(e.*)?$`,
    "i",
  );
  return valid.test(closed) ? Number(closed.replaceAll(thousands, "").replace(",", ".")) : Number.NaN;
}

/** The last mark is the decimal one, unless it comes more than once. */
function markOf(digits: string): DecimalMark | undefined {
  const marks: readonly string[] = digits.match(/[.,]/g) ?? [];
  const last = marks.at(-1);
  if (last === undefined) return undefined;
  const repeated = marks.indexOf(last) < marks.length - 1;
  return (last === ",") === repeated ? "." : ",";
}
