import { FormulaError } from "../../formula/error.ts";
import { type Doc, tableCopy } from "../../game/document/doc.ts";
import { type Checked, describeProblem, type Problem } from "../../game/document/problem.ts";
import { buildGameInSteps, type OptionValues } from "../../game/load/game.ts";
import type { InSteps } from "../../game/load/in-steps.ts";
import { atOnce } from "../../game/load/in-steps.ts";
import type { Game } from "../../game/model/game.ts";
import { RuleError } from "../../rules/errors.ts";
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
export function* readRules(doc: Doc, values: OptionValues): InSteps<Checked<Rules>> {
  const options = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, String(value)]));
  const copy = tableCopy(doc);
  yield;
  const rules = sharedRules({ doc: JSON.stringify(copy), options });
  yield;
  const built = yield* buildRules(rules, copy);
  if (built.ok) return { ok: true, value: rules };
  const located = yield* buildGameInSteps(doc, options);
  return located.ok ? built : located;
}

const games = new WeakMap<Rules, Checked<Game>>();

/** The game of some rules, built only once. `doc` saves parsing their text. */
export function* buildRules(rules: Rules, doc?: Doc): InSteps<Checked<Game>> {
  const game =
    games.get(rules) ??
    games.get(sharedRules(rules)) ??
    (yield* buildGameInSteps(doc ?? JSON.parse(rules.doc), rules.options));
  games.set(rules, game).set(sharedRules(rules), game);
  return game;
}

/** For rules that a table holds, which were checked when it took them. */
export function gameOf(rules: Rules): Game {
  const game = games.get(rules) ?? atOnce(buildRules(rules));
  if (!game.ok) throw new Error(`This table's game no longer loads. ${problemsText(game.problems)}`);
  return game.value;
}

/** A fault of the game or of a formula, and not of the program. */
export function isRuleFault(error: unknown): error is Error {
  return error instanceof RuleError || error instanceof FormulaError;
}

export function problemsText(problems: readonly Problem[]): string {
  return problems.map(describeProblem).join("\n");
}
