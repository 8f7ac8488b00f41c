import { FormulaError } from "../../formula/error.ts";
import type { Formula } from "../../formula/formula.ts";
import { readTyped } from "../../formula/typed/typed.ts";
import { TooCostly } from "../../odds/solve/effort.ts";
import { Unusable, usable } from "../exit.ts";
import type { Flags } from "../flags.ts";

export interface FormulaFlags extends Flags {
  game?: string;
}

/** These commands accept unknown options, since `-1d4` looks like one. This refuses the real ones. */
export function refuseOptions(words: readonly string[]): void {
  const option = words.find((word) => /^--[a-z]{2}/i.test(word));
  if (option !== undefined) throw new Unusable(`There is no option ${option}. Add --help to see the options.`);
}

/** The game's code is loaded only when a game is named, so that a plain roll starts quickly. */
export async function formulaReader({ game, option }: FormulaFlags): Promise<(text: string) => Formula> {
  if (game === undefined) {
    if (option !== undefined) throw new Unusable("--option sets an option of a game, so name one with --game.");
    return (text) => readTyped(text);
  }
  const [{ loadRules }, { typedGameFormula }, { diskReader }] = await Promise.all([
    import("../../game/load/read.ts"),
    import("../../rules/typed-formula.ts"),
    import("../../files/disk.ts"),
  ]);
  const rules = usable(loadRules(game, diskReader, option));
  return (text) => typedGameFormula(rules, text);
}

const CONTEXT = 40;

/** Runs `work`, and shows a fault in the formula under the text where it lies. */
export function pointingAt<T>(text: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof FormulaError)) throw error;
    if (error instanceof TooCostly) throw new Unusable(`${text}\n${error.message} Add --estimate for an estimate.`);
    if (!error.placed) throw new Unusable(error.sentence);
    const start = Math.max(0, error.at - CONTEXT);
    const excerpt = text.slice(start, error.at + CONTEXT).replace(/\s/g, " ");
    throw new Unusable(`${excerpt}\n${"^".padStart(error.at - start + 1)}\nColumn ${error.at + 1}: ${error.sentence}`);
  }
}
