import { FormulaError } from "../../formula/error.ts";
import { type Doc, tableCopy } from "../../game/document/doc.ts";
import { type Checked, describeProblem, type Problem } from "../../game/document/problem.ts";
import { buildGame, type OptionValues, withoutSecrets } from "../../game/load/game.ts";
import type { Game } from "../../game/model/game.ts";
import { RuleError } from "../../rules/errors.ts";
import { memo } from "../memo.ts";
import type { Rules } from "../state/state.ts";

const MOST_SHARED = 16;

/** The latest first. Tables that play the same rules hold one copy of them, and so one built game. */
let shared: readonly Rules[] = [];

export function sharedRules(rules: Rules): Rules {
  const options = JSON.stringify(rules.options);
  const found = shared.find((it) => it.doc === rules.doc && JSON.stringify(it.options) === options) ?? rules;
  shared = [found, ...shared.filter((it) => it !== found)].slice(0, MOST_SHARED);
  return found;
}

/** Places in files are most of a `Doc`, and serve only to report problems, so a table keeps none. */
export function readRules(doc: Doc, values: OptionValues): Checked<Rules> {
  const options = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value)]));
  const rules = sharedRules({ doc: JSON.stringify(tableCopy(doc)), options });
  const built = build(rules);
  if (built.ok) return { ok: true, value: rules };
  const located = buildGame(doc, options);
  return located.ok ? built : located;
}

const build: (rules: Rules) => Checked<Game> = memo((rules: Rules) => {
  const same = sharedRules(rules);
  return same === rules ? buildGame(JSON.parse(rules.doc), rules.options) : build(same);
});

/** For rules that a table holds, which were checked when it took them. */
export function gameOf(rules: Rules): Game {
  const game = build(rules);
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
