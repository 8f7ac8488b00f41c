import { FormulaError } from "../../../formula/error.ts";
import { parseCommented } from "../../../formula/syntax/parse.ts";
import { looksLikeRoll } from "../../../formula/typed/looks-like-roll.ts";

const DICE = /(?<!\p{L})d(?:[\d%(]|f\b)/iu;
const INLINE_ROLL = /\[\[[^[\]]*d[\d%f]/i;

/** The text, if it is meant as a roll and not as talk. One with a slip in it counts, so that the table can say what is wrong. */
export function formulaIn(typed: string): string | undefined {
  const text = typed.trim();
  const [rolled = ""] = text.split("#");
  return looksLikeRoll(text) || INLINE_ROLL.test(text) || (DICE.test(rolled) && parses(text)) ? text : undefined;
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
