import { FormulaError } from "../formula/error.ts";
import type { Style } from "../formula/explain/reading.ts";
import { readingOf } from "../formula/explain/reading.ts";
import { nameKey } from "../formula/suggest.ts";
import { parseFormula } from "../formula/syntax/parse.ts";
import type { DocCursor } from "../game/document/doc-cursor.ts";
import type { Game } from "../game/model/game.ts";

/** Where a book differs from a formula that is read aloud. */
const SIGNS: Style["signs"] = { "=": "is", "+": "+", "-": "−", "*": "×", "/": "÷" };

/** Sets a game's formulas as a book would: signs for sums, and words for the rest. */
export class Phrases {
  private readonly names = new Map<string, string>();

  constructor({ vocabulary, options }: Game) {
    for (const { key, label, kind } of vocabulary.character.fields) {
      const spellsOut = kind !== "inner" && label.length > key.length;
      if (spellsOut) this.names.set(nameKey(key), label.toLowerCase());
    }
    for (const { key, label, value } of options) {
      this.names.set(nameKey(key), `the option “${label}”${typeof value === "boolean" ? " is on" : ""}`);
    }
  }

  of(cursor: DocCursor): string {
    return this.formula(cursor.text() ?? "");
  }

  /** Text that is no formula, such as a choice of several words, stays as it is. */
  formula(text: string): string {
    try {
      return readingOf(parseFormula(text), { signs: SIGNS, names: this.names }).reading;
    } catch (error) {
      if (error instanceof FormulaError) return text;
      throw error;
    }
  }

  /** A sentence with `{formulas}` in it. */
  sentence(cursor: DocCursor): string {
    return `“${(cursor.text() ?? "").replace(/\{([^{}]*)\}/g, (_, inner) => `[${this.formula(inner)}]`)}”`;
  }
}
