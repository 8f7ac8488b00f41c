import { FormulaError } from "../../formula/error.ts";
import { parseCommented } from "../../formula/parse.ts";

const COMMAND = /^\/r(?:oll)?\s+/i;
const DICE = /(?<!\p{L})d(?:[\d%(]|f\b)/iu;
const STARTS_WITH_DICE = /^[\d\s({+*-]*d(?:[\d%]|f\b)/i;
const TWO_WORDS = /[\p{L}\d?!],?\s+\p{L}{2}/u;

/** The formula that some typed text asks to roll, if it is not talk. `/roll` in front settles any doubt. */
export function formulaIn(typed: string): string | undefined {
  const text = typed.trim();
  if (COMMAND.test(text)) return text.replace(COMMAND, "");
  const [rolled = ""] = text.split("#");
  // A slip in what is plainly a formula is sent as one too, so that the table can say what is wrong.
  const plainly = STARTS_WITH_DICE.test(rolled) && !TWO_WORDS.test(rolled.replace(/\[.*?\]/g, ""));
  return plainly || (DICE.test(rolled) && parses(text)) ? text : undefined;
}

function parses(text: string): boolean {
  try {
    parseCommented(text);
    return true;
  } catch (error) {
    if (error instanceof FormulaError) return false;
    throw error;
  }
}

/** A formula with one more die, counted in with the last dice if they are alike. */
export function withDie(formula: string, sides: number): string {
  const last = new RegExp(`(?<=^|\\+\\s*)(\\d*)d${sides}$`);
  if (last.test(formula)) return formula.replace(last, (_, count: string) => `${Number(count || 1) + 1}d${sides}`);
  return formula === "" ? `d${sides}` : `${formula.replace(/\s*\+$/, "")} + d${sides}`;
}

/** Whether a formula may need a sheet: it has a word that is no function, label or comment. */
export function hasNames(formula: string): boolean {
  return /(?<![\p{L}\d])\p{L}{2,}(?![\p{L}\d(])/u.test(formula.replace(/#.*|\[.*?\]|\bdf\b/gi, ""));
}
