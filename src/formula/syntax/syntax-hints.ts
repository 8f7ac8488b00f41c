/** What people type out of habit from a spreadsheet or a program: the text before the fault, the text from it on, and the mend. */
const HABITS: readonly (readonly [before: RegExp, after: RegExp, mend: string])[] = [
  [/^\s*$/, /^=/, "A formula needs no = before it."],
  [/=$/, /^[<>]/, "Write >= or <=, with the = last."],
  [/\bif\s*\([^,]*$/i, /^[,;]/, "Write a choice as: if … then … else …"],
  [/./, /^\?/, "Write a choice as: if … then … else …"],
  [/./, /^(&|\|)/, "Join conditions with the words and, or."],
  [/[\d)]\s+$/, /^x[\s\d(]/i, "To multiply, write *."],
  [/[\d)]$/, /^\(/, "To multiply, write *."],
  [/d\d+\s+$/i, /^(k[hl]?\d*|d[hl]\d*|r[or]?\d+|!)(?![\p{L}=])/iu, "Dice notation has no spaces inside it."],
  [/\p{L}\s+$/u, /^x\s/i, "To multiply, write *."],
  [/\p{L}\s+$/u, /^(?!(then|else|for|where|in|if|let)\b)\p{L}/iu, "A space in a name is written as _."],
];

/** A likely mend for what is not understood at an offset of a formula. */
export function syntaxHintAt(text: string, at: number): string | undefined {
  const [before, after] = [text.slice(0, at), text.slice(at)];
  return HABITS.find(([left, right]) => right.test(after) && left.test(before))?.[2];
}
