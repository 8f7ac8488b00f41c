/** The ways in which books and spreadsheets write an amount, such as "1 1/2 lb.", "80/320 ft." and "19 (3d10 + 3)". */
import { DIGITS } from "./digits.ts";
import { isMagnitude, measureOf, unitKey } from "./units.ts";

/** A number with its unit. "2 lb 8 oz" has two. */
export interface Term {
  readonly digits: string;
  readonly fraction: number;
  /** A word such as "million", or else empty. */
  readonly magnitude: string;
  readonly unit: string;
}

export interface Quantity {
  readonly sign: 1 | -1;
  readonly terms: readonly Term[];
  /** Whether something was left off or interpreted, so that the user should be told. */
  readonly isInterpreted: boolean;
}

/** What a column is known to hold, which decides how a slash and an "m" are read. */
export interface Expected {
  readonly isDistance: boolean;
  readonly isMoney: boolean;
  /** Some cell in it is plainly a pair, such as 80/320. */
  readonly hasPairs: boolean;
}

const LONGEST = 200;
const WORD = String.raw`[\p{L}\p{Sc}]+\.?|[%#'"′″’”]`;
const TERM = new RegExp(
  String.raw`(?<before>\p{Lu}{0,2}\p{Sc}|(?:[A-Z]{3}|Cr)(?=[ \d]))? ?` +
    String.raw`(?:(?:(?<whole>\d+)[ -])?(?<over>\d+) ?/ ?(?<under>\d+)|(?<digits>${DIGITS})(?:[.,]-?(?!\d))?)` +
    `(?: ?(?<first>${WORD})(?: (?!and )(?<second>${WORD}))?(?:,| and)?)? ?`,
  "guy",
);

/** The amount, or why there is none. Undefined for what does not look like a number at all. */
export function readQuantity(cell: string, expected: Expected): Quantity | string | undefined {
  if (cell.length > LONGEST) return undefined;
  const written = plainCharacters(cell);
  const bracketed = /^\((\p{Sc}? ?[\d.,]+ ?\p{Sc}?)\)$/u.exec(written)?.[1];
  const main = bracketed ? `-${bracketed}` : withoutRemarks(written);
  const [, minus, unsigned = ""] = /^(?:(-)|\+)? ?(.*)$/.exec(main.replace(/^(\p{Sc})-/u, "-$1")) ?? [];
  if (/^[\d.,]+ ?(-|to) ?[\d.,]+(?![\d/])/.test(unsigned)) return `'${cell}' is a span of numbers; give one`;
  const isPair = unsigned.includes("/") && !isFraction(unsigned, expected);
  if (isPair && !expected.isDistance) {
    return /\d/.test(cell) ? `'${cell}' could be a fraction, a rate or several numbers; give one number` : undefined;
  }
  const terms = isPair ? firstOfPair(unsigned, expected) : termsOf(unsigned, expected);
  return terms && { sign: minus ? -1 : 1, terms, isInterpreted: isPair || main !== written };
}

export function isPair(cell: string): boolean {
  return /\d\/\d/.test(cell) && !isFraction(cell, { isDistance: true, isMoney: false, hasPairs: false });
}

function plainCharacters(cell: string): string {
  return cell
    .replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize("NFKC")}`)
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/[−–—‐‑]/g, "-")
    .replaceAll("⁄", "/")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^(\d*(?:1st|2nd|3rd|\dth))(?:[ -]level)?$/i, (_, ordinal: string) => ordinal.slice(0, -2));
}

/** Without a footnote's mark, a remark in brackets, or further amounts that have names, as in "30 ft., fly 60 ft.". */
function withoutRemarks(text: string): string {
  return text
    .replace(/ ?[*†‡]+$/, "")
    .replace(/[,;] (?!and )\p{L}{3}.*$/u, "")
    .replace(/(?<=\S) ?[([]([^()[\]]*)[)\]]$/, (_, remark: string) =>
      measureOf(unitKey(remark)) || isMagnitude(unitKey(remark)) || /^\p{L}p$/iu.test(remark) ? ` ${remark}` : "",
    );
}

/** People write a fraction in its lowest terms, with a small bottom or a top of 1. */
function isFraction(text: string, { isDistance, hasPairs }: Expected): boolean {
  const [, whole, top, bottom] = /^[^\d/]*(\d+[ -])?(\d+) ?\/ ?(\d+)[^\d/]*$/.exec(text) ?? [];
  const [over, under] = [Number(top), Number(bottom)];
  if (!(over > 0 && over < under)) return false;
  if (whole || under === 2) return true;
  if (isDistance) return !hasPairs && [3, 4, 8].includes(under) && isReduced(over, under);
  return over === 1 || (under <= 16 && isReduced(over, under));
}

function isReduced(a: number, b: number): boolean {
  return b === 0 ? a === 1 : isReduced(b, a % b);
}

/** In "80/320 ft." the unit at the end is for both. */
function firstOfPair(text: string, expected: Expected): Term[] | undefined {
  const parts = text.split("/").map((part) => termsOf(part.trim(), expected));
  if (parts.includes(undefined)) return undefined;
  return parts[0]?.map((term) => ({ ...term, unit: term.unit || (parts.at(-1)?.[0]?.unit ?? "") }));
}

function termsOf(text: string, { isMoney }: Expected): Term[] | undefined {
  const matches = [...text.matchAll(TERM)];
  if (text === "" || matches.map(([whole]) => whole).join("") !== text) return undefined;
  const terms = matches.map(({ groups: { before = "", whole = "0", over, under, digits, first, second } = {} }) => {
    const words = [first, second].flatMap((word) => (word ? unitKey(word) : []));
    const [lead = ""] = words;
    const multiplies = isMagnitude(lead) || (/^[mb]$/.test(lead) && (isMoney || before !== "" || words.length > 1));
    const unit = [unitKey(before), ...words.slice(multiplies ? 1 : 0)].filter((word) => !/^(each|ea|)$/.test(word));
    const fraction = over ? Number(over) / Number(under) : 0;
    return { digits: digits ?? whole, fraction, magnitude: multiplies ? lead : "", unit: unit.join(" ") };
  });
  // Several terms add up only if each has a unit of its own, which "2d6" and "1 or 2" do not.
  const units = new Set(terms.map(({ unit }) => unit));
  return terms.length === 1 || (units.size === terms.length && !units.has("")) ? terms : undefined;
}
