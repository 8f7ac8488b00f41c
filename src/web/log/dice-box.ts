const COMMAND = /^\/r(?:oll)?\s+/i;
const STARTS_WITH_DICE = /^[\d\s({+*-]*d(?:[\d%]|f\b)/i;
const TWO_WORDS = /[\p{L}\d?!],?\s+\p{L}{2}/u;

/** The formula that some typed text asks to roll, if it is not talk. `/roll` in front settles any doubt. */
export function formulaIn(typed: string): string | undefined {
  const text = typed.trim();
  if (COMMAND.test(text)) return text.replace(COMMAND, "");
  return STARTS_WITH_DICE.test(text) && !TWO_WORDS.test(text.replace(/\[.*?\]/g, "")) ? text : undefined;
}

/** A formula with one more die, counted in with the last dice if they are alike. */
export function withDie(formula: string, sides: number): string {
  const last = new RegExp(`(?<=^|\\+\\s*)(\\d*)d${sides}$`);
  if (last.test(formula)) return formula.replace(last, (_, count: string) => `${Number(count || 1) + 1}d${sides}`);
  return formula === "" ? `d${sides}` : `${formula.replace(/\s*\+$/, "")} + d${sides}`;
}
