import { recordedDice, secureDice } from "../dice/dice.ts";
import { renderTerm } from "../explain/render.ts";
import type { Term } from "../explain/term.ts";
import { trace } from "../explain/trace.ts";
import { type Formula, frameFor, readFormula } from "../formula.ts";
import type { Dice } from "./frame.ts";

const SECURE = secureDice();

/** One roll of a formula. */
export class Roll {
  constructor(
    private readonly read: Formula,
    /** Yes and no count as 1 and 0. */
    readonly total: number,
    /** Every face, in the order rolled. */
    readonly dice: readonly number[],
    /** The working, as a tree. */
    readonly term: Term,
    /** What a game's own dice raised. */
    readonly flags: readonly string[],
  ) {}

  get formula(): string {
    return this.read.text;
  }

  /** The working on one line: `4d6kh3 [5, 4, (1), 6] + 2`. */
  get working(): string {
    return renderTerm(this.term);
  }

  /** How the formula was read, in words. */
  get reading(): string {
    return this.read.reading;
  }

  get warnings(): readonly string[] {
    return this.read.warnings;
  }

  get comment(): string {
    return this.read.comment;
  }

  toJSON(): object {
    const { formula, total, dice, working, reading, warnings, comment, flags } = this;
    return { formula, total, dice, working, reading, warnings, comment, flags };
  }
}

/** Rolls with secure random dice unless given others. Throws a `FormulaError` for a formula that cannot be rolled. */
export function roll(given: string | Formula, dice: Dice = SECURE): Roll {
  const formula = typeof given === "string" ? readFormula(given) : given;
  const tray = recordedDice(dice);
  const { value, term } = trace(formula.node, frameFor(formula, tray));
  return new Roll(formula, Number(value), tray.faces, term, tray.flags);
}
