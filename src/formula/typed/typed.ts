/** Formulas as people type them, with the habits of other rollers. Game files and the library take only our notation. */

import type { Scope } from "../check/scope.ts";
import { FormulaError } from "../error.ts";
import { type Formula, readFormula } from "../formula.ts";
import { LIMITS } from "../limits.ts";
import { parseFormula } from "../syntax/parse.ts";
import type { Subject } from "../value.ts";
import { type Translation, translate } from "./dialects.ts";
import { advice, misreadingsOf, type Respelling } from "./misreadings.ts";

/** A refusal with the spellings for what was probably meant. Each of them can be rolled as it is. */
export class Misspelled extends FormulaError {
  readonly offers: readonly string[];

  constructor(cause: string, offers: readonly Respelling[]) {
    super(`${cause} ${advice(offers)}`);
    this.offers = offers.map(({ text }) => text);
  }
}

/** Reads what is certain in any roller's spelling, and refuses what could mislead. The result's `text` is in ours. */
export function readTyped(text: string, scope?: Scope, self: Subject | null = null): Formula {
  const read = (spelling: string): Formula => readFormula(spelling, scope, self, true);
  return read(spell(text, { known: read, allowed: read, labels: false }));
}

/**
 * Our spelling of a typed formula whose names are checked later, such as a spreadsheet's cell.
 * With `labels`, a remark such as the word in "1d4 piercing" becomes a label.
 */
export function typedSpelling(text: string, { labels = false }: { labels?: boolean } = {}): string {
  return spell(text, { known: readFormula, allowed: parseFormula, labels });
}

/** Both tests throw a `FormulaError`. Text that passes `known` needs no translating; results must pass `allowed`. */
interface Tests {
  readonly known: (text: string) => unknown;
  readonly allowed: (text: string) => unknown;
  readonly labels: boolean;
}

function spell(typed: string, tests: Tests): string {
  if (typed.length > LIMITS.length) parseFormula(typed);
  const first = mend(typed, 0, tests);
  const fault = faultIn(first.text, tests.allowed);
  if (!fault && first.doubts.length === 0) return first.text;
  const offers = [first, mend(typed, -1, tests)].filter(({ text }) => !faultIn(text, tests.allowed));
  const distinct = offers[0]?.text === offers[1]?.text ? offers.slice(0, 1) : offers;
  if (distinct.length > 0) throw new Misspelled(first.doubts.join(" "), distinct);
  // The error is thrown without a position, because its offset is into the corrected text, not the typed text.
  if (fault && first.doubts.length === 0 && first.text !== typed.trim()) throw new FormulaError(fault.message);
  throw faultIn(typed, tests.allowed) ?? new FormulaError(first.doubts.join(" "));
}

/** Rounds of mending, each of which takes one fault. A formula with more is refused with no offer. */
const MOST_MENDS = 20;

function mend(typed: string, choice: 0 | -1, { known, labels }: Tests): Translation {
  const isName = (word: string): boolean => !faultIn(`0 + ${word}`, known);
  const doubts = new Set<string>();
  let [text, purpose] = [typed, ""];
  for (let round = 0; round < MOST_MENDS; round++) {
    if (faultIn(text, known)) {
      const translated = translate(text, { choice, labels, isName });
      for (const doubt of translated.doubts) doubts.add(doubt);
      [text, purpose] = [translated.text, purpose || translated.purpose];
    }
    const misreadings = faultIn(text, parseFormula) ? [] : misreadingsOf(text, parseFormula(text));
    const wrong = misreadings.find(({ level }) => level === "wrong");
    const offer = wrong?.offers.at(choice);
    if (wrong) doubts.add(wrong.cause);
    if (!offer) return { text: wrong ? "" : text, purpose, doubts: [...doubts] };
    [text, purpose] = [offer.text, offer.purpose];
  }
  return { text: "", purpose, doubts: [...doubts].slice(0, 1) };
}

function faultIn(text: string, test: (text: string) => unknown): FormulaError | undefined {
  try {
    test(text);
    return undefined;
  } catch (error) {
    if (error instanceof FormulaError) return error;
    throw error;
  }
}
