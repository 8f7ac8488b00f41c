import { seededDice, trayOf } from "../formula/dice/dice.ts";
import { type Formula, frameFor, readFormula } from "../formula/formula.ts";
import { compile } from "../formula/run/compile.ts";
import { OPEN } from "./solve/chance-row.ts";
import { Bins, type Distribution, type Spread } from "./solve/distribution.ts";
import { Effort, TooCostly } from "./solve/effort.ts";
import { solveTotal } from "./solve/solve.ts";
import { meanAndDeviation } from "./statistics.ts";

/** The odds of a formula, as plain data. Yes and no count as 1 and 0. */
export interface Odds extends Distribution {
  readonly formula: string;
  /** How the formula was read, in words. */
  readonly reading: string;
  readonly warnings: readonly string[];
  readonly mean: number;
  /** The standard deviation. */
  readonly deviation: number;
  /** The chance of all the totals that were cut from an endless tail: less than 1e-13. */
  readonly omitted: number;
  /** Only on an estimate: how many rolls it comes from. */
  readonly estimatedFrom?: number;
}

/** Tails are followed much further than they are listed, so that the last chance listed is still right. */
const FOLLOWED = 1e-20;
const OMITTED_AT_EACH_END = 4.9e-14;
/** Far enough above the floor of a row that nothing dropped there shows in it. */
const SMALLEST_LISTED = 1e-280;

/** Exact odds, never sampled. Throws a `FormulaError`, which is `TooCostly` if only the work stands in the way. */
export function odds(given: string | Formula): Odds {
  const formula = typeof given === "string" ? readFormula(given) : given;
  const spread = solveTotal(formula.node, frameFor(formula, trayOf(seededDice(0))), new Effort(FOLLOWED));
  return oddsOf(formula, spread);
}

const MOST_ROLLS = 200_000;
const FEWEST_ROLLS = 20;
const ESTIMATE_WORK = 4_000_000;

/** Odds by rolling many times, for a formula that is too costly to solve. The same seed gives the same estimate. */
export function estimate(given: string | Formula, seed = 1): Odds {
  const formula = typeof given === "string" ? readFormula(given) : given;
  const [run, dice, bins] = [compile(formula.node), seededDice(seed), new Bins()];
  let [work, rolls] = [0, 0];
  const draw = (sides: number): number => {
    work++;
    return dice.draw(sides);
  };
  const frame = frameFor(formula, trayOf({ draw }));
  for (; rolls < MOST_ROLLS && (work < ESTIMATE_WORK || rolls < FEWEST_ROLLS); rolls++) {
    bins.add(Number(run(frame)), 1);
    work += formula.text.length;
  }
  const counts = bins.spread(false);
  const chances = counts.chances.map((count) => count / rolls);
  return { ...oddsOf(formula, { ...counts, chances }), estimatedFrom: rolls };
}

/** Exact odds where they can be had, and otherwise an estimate. */
export function bestOdds(formula: Formula, seed?: number): Odds {
  try {
    return odds(formula);
  } catch (error) {
    if (error instanceof TooCostly) return estimate(formula, seed);
    throw error;
  }
}

function oddsOf({ text, reading, warnings }: Formula, spread: Spread): Odds {
  const { totals, chances, open } = spread;
  const low = tailOf(chances, 0, 1, open & OPEN.low);
  const high = tailOf(chances, -1, -1, open & OPEN.high);
  const end = chances.length - high.length;
  return {
    formula: text,
    reading,
    warnings,
    ...meanAndDeviation(spread),
    totals: totals.slice(low.length, end),
    chances: chances.length === 1 ? [1] : chances.slice(low.length, end).map((chance) => Math.min(1, chance)),
    omitted: low.omitted + high.omitted,
  };
}

/** How many totals at one end go unlisted, and their chance if that end is endless. */
function tailOf(
  chances: readonly number[],
  from: number,
  step: number,
  open: number,
): { length: number; omitted: number } {
  let [length, omitted] = [0, 0];
  for (; ; length++) {
    const chance = chances.at(from + length * step) ?? 1;
    if (open ? omitted + chance > OMITTED_AT_EACH_END : chance >= SMALLEST_LISTED) return { length, omitted };
    if (open) omitted += chance;
  }
}
