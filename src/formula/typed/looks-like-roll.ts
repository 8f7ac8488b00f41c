const DIE = String.raw`(?:d(?:[\d%{]|f(?![a-z]{2})|\(\d)|(?<=\d)[wtkкд]\d|w\d+\b)`;
/** What stands before the first die of a roll, in our notation or another roller's. */
const OPENING = String.raw`(?:(?:[!.]r(?:r|oll)?|roll|output)\s)?(?:[\d\s({[+*#@×-]|(?<=\d\s?)x)*`;
const STARTS_WITH_DICE = new RegExp(`^${OPENING}${DIE}`, "iu");
const ANYDICE = /^(?:output\s.*|\[(?:highest|lowest|middle|explode|count)\s.*)d\d/i;
/** Words that a sentence has and a roll with a remark, such as "2d8 fire damage", does not. */
const TALK =
  /\?(?!\{)|\b(?:i|you|we|he|she|it|they|is|are|was|were|my|your|should|would|will|can|please|(?<!drop |keep )the)\b|,\s*(?!\s|keep|drop|reroll)\p{L}{2}[^)}]*$/iu;
const MOST_WORDS = 4;

/** Whether text that was typed with no command is meant as a roll, even one that will be refused. */
export function looksLikeRoll(typed: string): boolean {
  const text = typed.trim();
  if (ANYDICE.test(text)) return true;
  if (!STARTS_WITH_DICE.test(text)) return false;
  const rolled = text.replace(/#.*|(?<=[\w)] ?)\[[^[\]]*\]/g, "");
  return !TALK.test(rolled) && (rolled.match(/(?<=[^\s+*/-]\s+)\p{L}{2,}/gu)?.length ?? 0) <= MOST_WORDS;
}
