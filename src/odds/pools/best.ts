/**
 * The best few of many like dice.
 *
 * Ask what the worst kept die shows, and how many dice beat it. Those are independent, and known only to be better,
 * so their total is a random sum. The other kept dice all show that worst value.
 */

import { type ChanceRow, FLOOR, massOf, OPEN, point, RowSum, trimmed } from "../solve/chance-row.ts";
import type { Spread } from "../solve/distribution.ts";
import { COST, type Effort } from "../solve/effort.ts";
import { randomSum } from "../solve/random-sum.ts";
import { binomial } from "./binomial.ts";
import { sumOf } from "./hands.ts";
import { stepsOf } from "./rank.ts";

/** Dice of one kind, of which the `keep` highest or lowest are kept. */
export interface Best {
  readonly die: Spread;
  readonly count: number;
  readonly keep: number;
  readonly highest: boolean;
}

export function bestTotal(
  { die, count, keep, highest }: Best,
  score: (value: number) => number,
  effort: Effort,
): ChanceRow {
  const [total, better] = [new RowSum(effort), new RowSum(effort)];
  const one = { ...point(0), open: die.open };
  let [earlier, reached] = [0, 0];
  for (const { value, here, later } of stepsOf(die, 0, highest).reverse()) {
    const end = reached < 0.5 === highest ? OPEN.high : OPEN.low;
    const least = die.open & end ? effort.faint : FLOOR;
    // This bounds the chance that so many dice reach the value, which rules out most of an endless tail at once.
    const isPossible = (count * (earlier + here)) ** keep > least;
    const counts = isPossible ? beatenBy(count, keep, earlier, here, later, effort) : [];
    const chance = sumOf(counts);
    if (chance > least) {
      const above = keep === 1 ? one : better.row();
      const share = new RowSum(effort).add(above, 1 / massOf(above), -score(value)).row();
      // The less likely this value is to be the worst one kept, the less of an endless tail above it can matter.
      const gain = trimmed(share, Math.min(1e-6, effort.faint / (keep * chance)));
      total.add(randomSum(counts, gain, effort), 1, keep * score(value));
    }
    better.add(one, here, score(value));
    earlier += here;
    reached += chance;
  }
  return total.row();
}

/** For each count below `keep`, the chance that so many dice are better than a value, and the last one kept shows it. */
function beatenBy(dice: number, keep: number, better: number, here: number, worse: number, effort: Effort): number[] {
  const counts = binomial(dice, better, here + worse, effort).slice(0, keep);
  const dropped = dice - keep;
  // `fits` is the chance that no more of the other dice are worse than can be dropped. Each better die raises it.
  let fits = sumOf(binomial(dice, here, worse, effort), keep);
  const gains = exactly(dropped, dice - 1, worse, here, effort);
  return counts.map((chance, count) => {
    const found = chance * fits;
    fits += ((gains[keep - 1 - count] as number) * worse) / (here + worse);
    return found;
  });
}

/** The chance of just `hits` hits in that many tries, in one more, and so on up to `most` tries. */
function exactly(hits: number, most: number, hit: number, miss: number, effort: Effort): number[] {
  effort.spend(COST.entry + (most - hits) * COST.cell);
  const missing = miss / (hit + miss);
  const terms = new Array<number>(most - hits + 1).fill(0);
  // Working outward from the likeliest, only negligible terms can underflow.
  const likeliest = hit === 0 ? 0 : Math.min(most - hits, Math.floor((hits * miss) / hit));
  terms[likeliest] = binomial(hits + likeliest, hit, miss, effort)[hits] as number;
  for (let misses = likeliest + 1; misses < terms.length; misses++) {
    terms[misses] = ((terms[misses - 1] as number) * missing * (hits + misses)) / misses;
  }
  for (let misses = likeliest; misses > 0; misses--) {
    terms[misses - 1] = ((terms[misses] as number) * misses) / (missing * (hits + misses));
  }
  return terms;
}
