import { FormulaError } from "../../../formula/error.ts";
import { LIMITS } from "../../../formula/limits.ts";
import { either } from "../../../formula/suggest.ts";
import { Misspelled, typedSpelling } from "../../../formula/typed/typed.ts";
import type { Reading } from "./cell.ts";

const USUAL_SIDES = [2, 3, 4, 6, 8, 10, 12, 20, 100];
const ROLL = String.raw`(?:\d*[dw]\d+|\d+-\d+)(?: ?[-+] ?\d+)?`;
const KIND = String.raw`(?: \p{L}+\.?)?`;
/** Two rolls in one cell, such as one-handed and two-handed damage. A final `/2` to `/5` is read as division. */
const ALTERNATIVES = new RegExp(
  String.raw`^(${ROLL}${KIND}|\d+(?= ?/ ?\d*d?\d))(?: ?[/;,|] ?(?![2-5]$)[x×]?d?\d.*?| or ${ROLL}| ?\([^()]*(?:\d|[x×])[^()]*\))(${KIND})$`,
  "iu",
);
/** A book's average before its dice, as in "7 (2d6) slashing". */
const AVERAGE = /^\d+ ?\((\d*d\d[^()]*)\)/i;
const SPAN = /^(\d+) ?(?:-|to) ?(\d+)(?![\d.]| ?[dw]\d)/i;

/** A cell of dice in our notation, from the way that books and other rollers write them. */
export function readDice(cell: string): Reading {
  if (cell.length > LIMITS.length) return { data: cell };
  const written = cell
    .replace(/\s+/g, " ")
    .replace(/[−–—‐‑]/g, "-")
    .replace(/(?<![\p{L}_])D(?=[\d%])/gu, "d");
  if (/^\d+[.,]\d+$/.test(written)) return { doubt: `'${cell}' is a fraction, where dice or a whole number should be` };
  let text = written
    .replace(/ ?[*†‡]+$/, "")
    .replace(AVERAGE, "$1")
    .replace(ALTERNATIVES, "$1$2")
    .replace(/^(\d*d\d+(?: ?[-+] ?\d+)?) ([BPS](?:\/[BPS])*)$/, "$1[$2]");
  const [span, low, high] = SPAN.exec(text) ?? [];
  if (span) {
    const [dice, ...others] = diceSpanning(Number(low), Number(high));
    if (dice === undefined)
      return { doubt: `'${cell}' looks like a span that no usual dice give; write the dice, as in 2d6+1` };
    if (others.length > 0) return { doubt: `'${cell}' could be ${either([dice, ...others])}; write the one you mean` };
    text = text.replace(span, dice);
  }
  try {
    const data = typedSpelling(text, { labels: true });
    if (/^\d*d\d+ ?\/ ?\d$/.test(data)) return { data, note: `'${cell}' is read as a division` };
    return { data, ...(data !== written && { note: `'${cell}' is read as ${data}` }) };
  } catch (error) {
    if (error instanceof Misspelled) return { doubt: `'${cell}': ${error.sentence}` };
    if (error instanceof FormulaError) return { doubt: `'${cell}': ${error.message}` };
    throw error;
  }
}

/** The usual dice whose totals run from `low` to `high`. */
function diceSpanning(low: number, high: number): string[] {
  return USUAL_SIDES.flatMap((sides) => {
    const count = (high - low) / (sides - 1);
    const bonus = low - count;
    const fits = Number.isInteger(count) && count >= 1 && (sides > 3 || count === 1) && (bonus >= 0 || count === 1);
    return fits ? `${count}d${sides}${bonus > 0 ? "+" : ""}${bonus || ""}` : [];
  });
}
