import { FLOOR } from "../solve/chance-row.ts";
import { COST, type Effort } from "../solve/effort.ts";

/**
 * The chance of each number of hits in `tries`, where a hit and a miss are in proportion `hit` to `miss`.
 * Neighboring terms differ by a simple ratio. Working outward from the likeliest, none can overflow.
 */
export function binomial(tries: number, hit: number, miss: number, effort: Effort): number[] {
  effort.spend(COST.entry + tries * COST.cell);
  const terms = new Array<number>(tries + 1).fill(0);
  const likeliest = Math.min(tries, Math.floor(((tries + 1) * hit) / (hit + miss)));
  let sum = 1;
  terms[likeliest] = 1;
  for (let hits = likeliest + 1, term = 1; hits <= tries && term > FLOOR; hits++) {
    term *= ((tries - hits + 1) * hit) / (hits * miss);
    terms[hits] = term;
    sum += term;
  }
  for (let hits = likeliest - 1, term = 1; hits >= 0 && term > FLOOR; hits--) {
    term *= ((hits + 1) * miss) / ((tries - hits) * hit);
    terms[hits] = term;
    sum += term;
  }
  for (let hits = 0; hits <= tries; hits++) terms[hits] = (terms[hits] as number) / sum;
  return terms;
}

/**
 * The chance of each number of hits before `misses` misses, where a hit has chance `hit`. It is endless, so it stops
 * when the terms are falling and a geometric series bounds all the rest below the cut.
 */
export function hitsBefore(misses: number, hit: number, effort: Effort): number[] {
  if (misses === 0 || hit === 0) return [1];
  effort.endless = true;
  const terms: number[] = [];
  // In logarithms, since the first terms can be too small for a double.
  for (let hits = 0, log = misses * Math.log1p(-hit); ; hits++) {
    effort.spend(2 * COST.call);
    const term = Math.exp(log);
    const ratio = (hit * (misses + hits)) / (hits + 1);
    terms.push(term);
    if (ratio < 1 && (term * ratio) / (1 - ratio) < effort.cut) return terms;
    log += Math.log(ratio);
  }
}
