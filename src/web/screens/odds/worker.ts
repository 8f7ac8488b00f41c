import { FormulaError } from "../../../formula/error.ts";
import { Misspelled, readTyped } from "../../../formula/typed/typed.ts";
import { buildGame } from "../../../game/load/game.ts";
import type { Game } from "../../../game/model/game.ts";
import { bandsOf } from "../../../odds/bands.ts";
import { oddsCsv } from "../../../odds/csv.ts";
import { bestOdds, type Odds, odds } from "../../../odds/odds.ts";
import { versus } from "../../../odds/solve/distribution.ts";
import { TooCostly } from "../../../odds/solve/effort.ts";
import { commonDenominator } from "../../../odds/statistics.ts";
import { summaryOf } from "../../../odds/summary.ts";
import { RuleError } from "../../../rules/errors.ts";
import { typedGameFormula } from "../../../rules/typed-formula.ts";
import type { Fault, Job, Report } from "./report.ts";

const MOST_BANDS = 200;

let loaded: { version: string | undefined; game: Game | undefined } = { version: undefined, game: undefined };
/** The answers to the last job, so that typing in one formula does not solve the others again. */
let known = new Map<string, Odds | Fault>();

import { expose } from "comlink";

const solver = {
  report: (job: Job): Report => report(job, answersTo(job)),
  csv: (job: Job): string => oddsCsv(answersTo(job).filter(isOdds), job.view),
};

export type Solver = typeof solver;

expose(solver);

function answersTo({ formulas, estimated, game }: Job): (Odds | Fault | undefined)[] {
  if (game?.version !== loaded.version) {
    const built = game && buildGame(game.doc);
    loaded = { version: game?.version, game: built?.ok ? built.value : undefined };
    known.clear();
  }
  const before = known;
  known = new Map();
  return formulas.map((text) => {
    if (text.trim() === "") return undefined;
    const key = `${estimated.includes(text)} ${text}`;
    const found = before.get(key) ?? answer(text, estimated.includes(text));
    known.set(key, found);
    return found;
  });
}

function answer(text: string, roughly: boolean): Odds | Fault {
  try {
    const formula = loaded.game ? typedGameFormula(loaded.game, text) : readTyped(text);
    return roughly ? bestOdds(formula) : odds(formula);
  } catch (error) {
    if (error instanceof RuleError) return { message: error.message, costly: false };
    if (error instanceof Misspelled) return { message: error.sentence, costly: false, offers: error.offers };
    if (!(error instanceof FormulaError)) throw error;
    const place = error.placed && error.at < text.length ? `At character ${error.at + 1}: ` : "";
    return { message: `${place}${error.sentence}`, costly: error instanceof TooCostly };
  }
}

function isOdds(answer: Odds | Fault | undefined): answer is Odds {
  return answer !== undefined && "totals" in answer;
}

function report({ view }: Job, answers: readonly (Odds | Fault | undefined)[]): Report {
  const all = answers.filter(isOdds);
  const series = answers.flatMap((each, place) => {
    if (!isOdds(each)) return [];
    const ways = each.estimatedFrom ? undefined : commonDenominator(each);
    return [{ ...summaryOf(each), place, ways, against: all.map((other) => versus(each, other)) }];
  });
  const faults = answers.map((each) => (isOdds(each) ? undefined : each));
  return { view, faults, series, ...(all.length > 0 ? bandsOf(all, view, MOST_BANDS) : { bands: [], outside: 0 }) };
}
