/**
 * The score of the dice that are kept, by the quickest method that fits.
 *
 * Where the kinds of dice share no range of values, as the 10s and the other dice of `10d10!` do not, the order of the
 * kinds is known. Then so is how many of each are kept, and each kind can be ranked by itself.
 */
import type { Selection } from "../../formula/syntax/syntax.ts";
import { type ChanceRow, point, RowSum, repeated, sumOfRows } from "../solve/chance-row.ts";
import type { Spread } from "../solve/distribution.ts";
import { COST, type Effort } from "../solve/effort.ts";
import { bestTotal } from "./best.ts";
import { type Hands, sumOf } from "./hands.ts";
import { keptTotal, windowOf } from "./rank.ts";

type Score = (value: number) => number;

export function keptScore(
  pool: Hands<Spread>,
  run: readonly Selection<number>[],
  score: Score,
  effort: Effort,
): ChanceRow {
  const kinds = pool.kinds
    .map((die, index) => ({ die, index, low: die.totals[0] as number, high: die.totals.at(-1) as number }))
    .sort((a, b) => b.low - a.low || b.high - a.high);
  if (kinds.some(({ high }, place) => high > (kinds[place - 1]?.low ?? Infinity)))
    return walked(pool, run, score, effort);
  const known = new Map<string, ChanceRow>();
  const total = new RowSum(effort);
  for (const { counts, chance } of pool.hands) {
    let { above, keep } = windowOf(sumOf(counts), run);
    let sum = point(0);
    for (const { die, index } of kinds) {
      effort.spend(COST.call);
      const count = counts[index] as number;
      const skipped = Math.min(above, count);
      const kept = Math.min(keep, count - skipped);
      above -= skipped;
      keep -= kept;
      if (kept === 0) continue;
      const key = `${index} ${count} ${skipped} ${kept}`;
      const part = known.get(key) ?? windowScore(die, count, skipped, kept, score, effort);
      known.set(key, part);
      sum = sumOfRows(sum, part, effort);
    }
    total.add(sum, chance);
  }
  return total.row();
}

/** Of `count` like dice, the `skip` highest are dropped and the next `keep` are kept. */
function windowScore(die: Spread, count: number, skip: number, keep: number, score: Score, effort: Effort): ChanceRow {
  if (die.totals.length === 1) return point(keep * score(die.totals[0] as number));
  if (keep === count) {
    const scores = new RowSum(effort);
    for (const [i, total] of die.totals.entries()) scores.add(point(score(total)), die.chances[i]);
    return repeated({ ...scores.row(), open: die.open }, count, effort);
  }
  if (skip === 0 || skip + keep === count) return bestTotal({ die, count, keep, highest: skip === 0 }, score, effort);
  const run = [
    { kind: "drop", end: "highest", amount: skip },
    { kind: "keep", end: "highest", amount: keep },
  ] as const;
  return walked({ kinds: [die], hands: [{ counts: [count], chance: 1 }] }, run, score, effort);
}

function walked(pool: Hands<Spread>, run: readonly Selection<number>[], score: Score, effort: Effort): ChanceRow {
  return keptTotal(pool, run, (value, count) => point(count * score(value)), effort);
}
