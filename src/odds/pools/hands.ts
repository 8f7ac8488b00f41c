/**
 * A pool whose dice are about to be ranked, where it matters how many there are.
 *
 * Once it is known how many dice exploded, the pool is a few kinds of independent dice: those that exploded, those
 * that did not, extra dice that ended a chain and extra dice that went on. So a pool is a list of hands, each with a
 * chance and a count for each kind. Equal kinds are merged, which leaves `10d10!` as ten dice from 1 to 9 and some 10s.
 */
import type { PoolModifier, Triggered } from "../../formula/syntax/syntax.ts";
import { type ChanceRow, FLOOR, massOf, RowSum } from "../solve/chance-row.ts";
import { COST, type Effort } from "../solve/effort.ts";
import { binomial, hitsBefore } from "./binomial.ts";
import { addsDice, type DieOdds } from "./die.ts";

export interface Hand {
  readonly counts: readonly number[];
  readonly chance: number;
}

export interface Hands<Kind> {
  readonly kinds: readonly Kind[];
  readonly hands: readonly Hand[];
}

/** The pool after a modifier that neither keeps, drops nor counts. */
export function modifyHands(
  pool: Hands<ChanceRow>,
  modifier: PoolModifier<number>,
  die: DieOdds,
  effort: Effort,
): Hands<ChanceRow> {
  if (addsDice(modifier)) return merged(exploded(pool, modifier, die, effort), effort);
  return merged({ kinds: pool.kinds.map((kind) => die.changed(kind, modifier)), hands: pool.hands }, effort);
}

function exploded(pool: Hands<ChanceRow>, modifier: Triggered<number>, die: DieOdds, effort: Effort): Hands<ChanceRow> {
  const kinds = [...pool.kinds];
  let { hands } = pool;
  /** Replaces each hand by one for each count in `spread`, with that many dice of a new kind. */
  const branch = (spread: (counts: readonly number[]) => number[], takenFrom?: number): void => {
    hands = hands.flatMap(({ counts, chance }) =>
      spread(counts).flatMap((share, count) => {
        if (chance * share < FLOOR) return [];
        effort.spend(2 * COST.object + counts.length * COST.call);
        const rest = counts.map((had, kind) => (kind === takenFrom ? had - count : had));
        return [{ counts: [...rest, count], chance: chance * share }];
      }),
    );
  };
  pool.kinds.forEach((kind, index) => {
    const { passing, failing } = die.split(kind, modifier);
    if (passing.chances.length === 0) return;
    kinds[index] = failing;
    kinds.push(passing);
    branch((counts) => binomial(counts[index] ?? 0, massOf(passing), massOf(failing), effort), index);
  });
  const { stop, again } = die.extras(modifier);
  hands = hands.map(({ counts, chance }) => ({ counts: [...counts, sumOf(counts, pool.kinds.length)], chance }));
  branch((counts) => hitsBefore(counts.at(-1) ?? 0, massOf(again), effort));
  return { kinds: [...kinds, stop, again], hands };
}

/** Scales each kind to a whole die, then joins equal kinds and equal hands. */
function merged(pool: Hands<ChanceRow>, effort: Effort): Hands<ChanceRow> {
  const kinds: ChanceRow[] = [];
  const places = pool.kinds.map((part) => {
    if (part.chances.length === 0) return -1;
    const kind = new RowSum(effort).add(part, 1 / massOf(part)).row();
    effort.spend(kinds.length * COST.call);
    const place = kinds.findIndex((other) => alike(kind, other));
    return place >= 0 ? place : kinds.push(kind) - 1;
  });
  const hands = new Map<string, Hand>();
  for (const hand of pool.hands) {
    effort.spend(COST.object + places.length * 2 * COST.call);
    const counts = kinds.map(() => 0);
    places.forEach((place, kind) => {
      if (place >= 0) counts[place] = (counts[place] ?? 0) + (hand.counts[kind] ?? 0);
    });
    const key = counts.join();
    hands.set(key, { counts, chance: hand.chance + (hands.get(key)?.chance ?? 0) });
  }
  return { kinds, hands: [...hands.values()] };
}

function alike(a: ChanceRow, b: ChanceRow): boolean {
  if (a.low !== b.low || a.chances.length !== b.chances.length) return false;
  return a.chances.every((chance, i) => Math.abs(chance - (b.chances[i] as number)) <= chance * 4 * Number.EPSILON);
}

export function sumOf(numbers: readonly number[], from = 0): number {
  let sum = 0;
  for (let i = from; i < numbers.length; i++) sum += numbers[i] as number;
  return sum;
}
