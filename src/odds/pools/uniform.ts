/**
 * The sum of plain dice, in one pass over its totals however many dice there are.
 *
 * The ways to roll each total are the coefficients of ((1 - xˢ) / (1 - x))ⁿ. Differentiating that gives each coefficient
 * from three earlier ones. The rule is stable only while the ways are rising, so the other half is the mirror image.
 * It subtracts, and in doubles `10000d100` would lose five digits, so each number is carried as the sum of two doubles.
 */
import type { Faces } from "../../formula/dice/pool.ts";
import { type ChanceRow, FLOOR, OPEN } from "../solve/chance-row.ts";
import { COST, type Effort } from "../solve/effort.ts";

/** The ways soon outgrow a double, and only their proportions matter. A power of two scales them without rounding. */
const TOO_MANY = 2 ** 800;
const SHRINK = 2 ** -400;

export function plainSum(count: number, { low, high }: Faces, effort: Effort): ChanceRow {
  const sides = high - low + 1;
  const span = count * (sides - 1);
  effort.spend(span * COST.call);
  const ways = risingWays(count, sides, span >> 1, effort);
  let all = 0;
  for (let i = 0; i < ways.length; i++) all += (i === span - i ? 1 : 2) * (ways[i] as number);
  const lost = ways.findIndex((each) => each / all >= FLOOR);
  const chances = effort.cells(span + 1 - 2 * lost);
  for (let i = lost; i < ways.length; i++) chances[i - lost] = chances[span - i - lost] = (ways[i] as number) / all;
  return { low: count * low + lost, chances, open: OPEN.none };
}

/** In proportion to the ways of rolling 0, 1, … `last` more than the lowest total. */
function risingWays(count: number, sides: number, last: number, effort: Effort): Float64Array {
  const [ways, rests] = [effort.cells(last + 1), effort.cells(last + 1)];
  const sum = new WideSum();
  ways[0] = 1;
  for (let k = 0, first = 0; k < last; k++) {
    const back = k - sides;
    sum.clear();
    sum.add(k + count, ways[k] as number, rests[k] as number);
    if (back >= -1) sum.add(back + 1 - count * sides, ways[back + 1] as number, rests[back + 1] as number);
    if (back >= 0) sum.add(count * (sides - 1) - back, ways[back] as number, rests[back] as number);
    const rough = (sum.main + sum.rest) / (k + 1);
    sum.add(-(k + 1), rough, 0);
    ways[k + 1] = rough;
    rests[k + 1] = (sum.main + sum.rest) / (k + 1);
    if (rough < TOO_MANY) continue;
    for (let i = first; i <= k + 1; i++) {
      ways[i] = (ways[i] as number) * SHRINK;
      rests[i] = (rests[i] as number) * SHRINK;
    }
    while (ways[first] === 0) first++;
  }
  return ways;
}

/** A sum of products with about 32 digits: `rest` collects what rounding drops from `main`, by Dekker's method. */
class WideSum {
  main = 0;
  rest = 0;

  clear(): void {
    this.main = 0;
    this.rest = 0;
  }

  /** Adds `factor` times (`main` + `rest`). */
  add(factor: number, main: number, rest: number): void {
    const product = factor * main;
    const a = upperHalf(factor);
    const b = upperHalf(main);
    const lostInProduct = a * b - product + a * (main - b) + (factor - a) * b + (factor - a) * (main - b);
    const sum = this.main + product;
    const added = sum - this.main;
    this.rest += this.main - (sum - added) + (product - added) + lostInProduct + factor * rest;
    this.main = sum;
  }
}

/** The first 26 bits of a double. Two such halves multiply without rounding. */
function upperHalf(value: number): number {
  const spread = value * (2 ** 27 + 1);
  return spread - (spread - value);
}
