/**
 * The distribution of a pool's total.
 *
 * With nothing kept or dropped, the dice never meet: the total is one die's score, repeated. Otherwise the pool is
 * carried as hands up to its last run of keeps and drops, and what comes after that run is again a score for each die.
 */

import { facesOf, isCounting } from "../../formula/dice/pool.ts";
import { add } from "../../formula/run/arithmetic.ts";
import type { Handful, PoolModifier, Selection } from "../../formula/syntax/syntax.ts";
import { type ChanceRow, OPEN, point, RowSum, repeated, sumOfRows } from "../solve/chance-row.ts";
import { Bins, certain, fitsRow, fromRow, mapped, plus, type Spread } from "../solve/distribution.ts";
import { COST, type Effort } from "../solve/effort.ts";
import { randomSum } from "../solve/random-sum.ts";
import { clamped, DieOdds, scoreOf } from "./die.ts";
import { type Hands, modifyHands } from "./hands.ts";
import { keptScore } from "./kept-score.ts";
import { keptTotal, keptValues } from "./rank.ts";
import { plainSum } from "./uniform.ts";

function diceRow(
  { count, sides }: Handful<number>,
  modifiers: readonly PoolModifier<number>[],
  effort: Effort,
): ChanceRow {
  const faces = facesOf(sides);
  if (modifiers.length === 0 && !faces.listed) return plainSum(count, faces, effort);
  const die = new DieOdds(faces, effort);
  if (modifiers.some(isSelection)) return ranked(die, count, modifiers, effort);
  return repeated(die.score(die.fresh, modifiers), count, effort);
}

/** With fewer possible counts than this, it is quicker to solve each. */
const MANY_COUNTS = 12;

/** The number of dice may itself be rolled. */
export function solveDice(
  count: Spread,
  sides: Handful<number>["sides"],
  modifiers: readonly PoolModifier<number>[],
  effort: Effort,
): Spread {
  const { totals, chances } = count;
  if (totals.length === 1) return fromRow(diceRow({ count: totals[0] as number, sides }, modifiers, effort), effort);
  if (totals.length < MANY_COUNTS || modifiers.some(isSelection)) {
    const sum = new RowSum(effort);
    for (const [i, total] of totals.entries()) sum.add(diceRow({ count: total, sides }, modifiers, effort), chances[i]);
    return fromRow(endlessIf(count, sum.row()), effort);
  }
  const counts = new Array<number>((totals.at(-1) as number) + 1).fill(0);
  for (const [i, total] of totals.entries()) counts[total] = chances[i] as number;
  const die = new DieOdds(facesOf(sides), effort);
  return fromRow(endlessIf(count, randomSum(counts, die.score(die.fresh, modifiers), effort)), effort);
}

function endlessIf({ open }: Spread, row: ChanceRow): ChanceRow {
  return open === OPEN.none ? row : { ...row, open: row.low < 0 ? OPEN.both : row.open | OPEN.high };
}

function ranked(die: DieOdds, count: number, modifiers: readonly PoolModifier<number>[], effort: Effort): ChanceRow {
  const end = modifiers.findLastIndex(isSelection) + 1;
  let pool: Hands<ChanceRow> = { kinds: [die.fresh], hands: [{ counts: [count], chance: 1 }] };
  let run: Selection<number>[] = [];
  const listed = (): Hands<Spread> => ({ ...pool, kinds: pool.kinds.map((kind) => fromRow(kind, effort)) });
  for (const modifier of modifiers.slice(0, end)) {
    if (isSelection(modifier)) {
      run.push(modifier);
      continue;
    }
    if (run.length > 0) pool = knownHands(keptValues(listed(), run, effort), effort);
    pool = modifyHands(pool, modifier, die, effort);
    run = [];
  }
  const after = modifiers.slice(end);
  const total = after.every(isCounting)
    ? keptScore(listed(), run, (value) => scoreOf(value, after), effort)
    : keptTotal(listed(), run, scorer(die, after, effort), effort);
  return effort.endless ? { ...total, open: total.low < 0 ? OPEN.both : OPEN.high } : total;
}

function scorer(
  die: DieOdds,
  after: readonly PoolModifier<number>[],
  effort: Effort,
): (value: number, count: number) => ChanceRow {
  const known = new Map<number, ChanceRow[]>();
  return (value, count) => {
    const sums = known.get(value) ?? [point(0), die.score(point(value), after)];
    known.set(value, sums);
    while (sums.length <= count) sums.push(sumOfRows(sums.at(-1) as ChanceRow, sums[1] as ChanceRow, effort));
    return sums[count] as ChanceRow;
  };
}

/** Dice whose values are known, as hands with a kind for each value. */
function knownHands(sets: ReturnType<typeof keptValues>, effort: Effort): Hands<ChanceRow> {
  const seen = [...new Set(sets.flatMap(({ values }) => values))];
  const hands = sets.map(({ values, chance }) => {
    effort.spend(seen.length * (values.length + 2) * COST.cell);
    return { counts: seen.map((kind) => values.filter((value) => value === kind).length), chance };
  });
  return { kinds: seen.map(point), hands };
}

/** A clamp never changes which item is the higher, so clamps can come first and leave one run of keeps and drops. */
export function solveGroup(
  group: readonly Spread[],
  modifiers: readonly PoolModifier<number>[],
  effort: Effort,
): Spread {
  let items = group;
  for (const modifier of modifiers) {
    if (modifier.kind !== "min" && modifier.kind !== "max") continue;
    items = items.map((item) => mapped(item, (total) => clamped(total, modifier), effort));
  }
  const run = modifiers.filter(isSelection);
  const counting = modifiers.filter(isCounting);
  const score = (total: number): number => scoreOf(total, counting);
  if (run.length === 0) return items.reduce((sum, item) => plus(sum, mapped(item, score, effort), effort), certain(0));
  const pool = groupHand(items);
  const endless = items.some(({ open }) => open !== OPEN.none);
  if (counting.length > 0 || items.every(fitsRow)) {
    const total = keptScore(pool, run, score, effort);
    return fromRow({ ...total, open: endless ? OPEN.both : OPEN.none }, effort);
  }
  const bins = new Bins(effort);
  for (const { values, chance } of keptValues(pool, run, effort)) bins.add(values.reduce(add, 0), chance);
  return bins.spread(endless);
}

/** Equal items are one kind. */
function groupHand(items: readonly Spread[]): Hands<Spread> {
  const kinds: Spread[] = [];
  const counts: number[] = [];
  const same = (a: readonly number[], b: readonly number[]): boolean =>
    a.length === b.length && a.every((number, i) => number === b[i]);
  for (const item of items) {
    const found = kinds.findIndex((kind) => same(kind.totals, item.totals) && same(kind.chances, item.chances));
    const place = found >= 0 ? found : kinds.push(item) - 1;
    counts[place] = (counts[place] ?? 0) + 1;
  }
  return { kinds, hands: [{ counts, chance: 1 }] };
}

function isSelection(modifier: PoolModifier<number>): modifier is Selection<number> {
  return "end" in modifier;
}
