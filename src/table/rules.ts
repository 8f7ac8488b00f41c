import { FormulaError } from "../formula/error.ts";
import type { Doc } from "../game/doc.ts";
import { buildGame, type Game, type OptionValues, withoutSecrets } from "../game/game.ts";
import { type Checked, describeProblem, type Problem } from "../game/problem.ts";
import { RuleError } from "../rules/errors.ts";
import { memo } from "./memo.ts";
import type { Rules } from "./state.ts";

const MOST_SHARED = 16;

/** The latest first. Tables that play the same rules hold one copy of them, and so one built game. */
let shared: readonly Rules[] = [];

export function sharedRules(rules: Rules): Rules {
  const options = JSON.stringify(rules.options);
  const found = shared.find((it) => it.doc === rules.doc && JSON.stringify(it.options) === options) ?? rules;
  shared = [found, ...shared.filter((it) => it !== found)].slice(0, MOST_SHARED);
  return found;
}

export function rulesOf(doc: Doc | string, options: OptionValues): Rules {
  return sharedRules({
    doc: typeof doc === "string" ? doc : JSON.stringify(doc),
    options: Object.fromEntries(Object.entries(options).map(([name, value]) => [name, String(value)])),
  });
}

export const checkRules: (rules: Rules) => Checked<Game> = memo((rules) => {
  const same = sharedRules(rules);
  return same === rules ? buildGame(JSON.parse(rules.doc), rules.options) : checkRules(same);
});

/** For rules that a table holds, which were checked when it took them. */
export function gameOf(rules: Rules): Game {
  const game = checkRules(rules);
  if (!game.ok) throw new Error(`This table's game no longer loads. ${problemsText(game.problems)}`);
  return game.value;
}

export const playersRules = memo(
  ({ doc, options }: Rules): Rules => ({ doc: JSON.stringify(withoutSecrets(JSON.parse(doc))), options }),
);

/** A fault of the game or of a formula, and not of the program. */
export function isRuleFault(error: unknown): error is Error {
  return error instanceof RuleError || error instanceof FormulaError;
}

export function problemsText(problems: readonly Problem[]): string {
  return problems.map(describeProblem).join("\n");
}
