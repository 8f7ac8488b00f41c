import { add } from "../../formula/run/arithmetic.ts";
import { type ChanceRow, OPEN, sumOfRows } from "./chance-row.ts";
import { COST, type Effort } from "./effort.ts";

/** Totals in rising order, each with its chance, which is never 0. */
export interface Distribution {
  readonly totals: readonly number[];
  readonly chances: readonly number[];
}

/** While it is being worked on, a distribution knows which of its ends go on forever. */
export interface Spread extends Distribution {
  readonly open: number;
}

export function certain(total: number): Spread {
  return { totals: [total], chances: [1], open: OPEN.none };
}

/** Collects chances for totals that come in any order. */
export class Bins {
  private readonly places = new Map<number, number>();
  private readonly chances: number[] = [];

  constructor(private readonly effort?: Effort) {}

  add(total: number, chance: number): void {
    const place = this.places.get(total);
    if (place === undefined) {
      this.effort?.spend(COST.object);
      this.places.set(total, this.chances.push(chance) - 1);
    } else {
      this.chances[place] = (this.chances[place] as number) + chance;
    }
  }

  /** After arbitrary arithmetic an endless tail could be at either end. */
  spread(endless: boolean): Spread {
    const chanceOf = (total: number): number => this.chances[this.places.get(total) as number] as number;
    const totals = [...Float64Array.from(this.places.keys()).sort()].filter((total) => chanceOf(total) > 0);
    return { totals, chances: totals.map(chanceOf), open: endless ? OPEN.both : OPEN.none };
  }
}

export function fromRow({ low, chances: cells, open }: ChanceRow, effort: Effort): Spread {
  effort.spend(cells.length * 4 * COST.cell);
  const totals: number[] = [];
  const chances: number[] = [];
  for (let i = 0; i < cells.length; i++) {
    const chance = cells[i] as number;
    if (chance === 0) continue;
    totals.push(low + i);
    chances.push(chance);
  }
  return { totals, chances, open };
}

/** Whether its totals are whole, and close enough together that a row is the cheaper form. */
export function fitsRow({ totals }: Distribution): boolean {
  const [low = 0, high = 0] = [totals[0], totals.at(-1)];
  return high - low < 30 * totals.length && Math.max(-low, high) < 2 ** 40 && totals.every(Number.isInteger);
}

function toRow({ totals, chances, open }: Spread): ChanceRow {
  const [low = 0, high = 0] = [totals[0], totals.at(-1)];
  const cells = new Float64Array(high - low + 1);
  for (let i = 0; i < totals.length; i++) cells[(totals[i] as number) - low] = chances[i] as number;
  return { low, chances: cells, open };
}

export function negated({ totals, chances, open }: Spread): Spread {
  const swapped = (open & OPEN.low ? OPEN.high : 0) | (open & OPEN.high ? OPEN.low : 0);
  return { totals: totals.map((total) => 0 - total).reverse(), chances: chances.toReversed(), open: swapped };
}

export function plus(left: Spread, right: Spread, effort: Effort): Spread {
  effort.spend((left.totals.length + right.totals.length) * 2 * COST.cell);
  if (fitsRow(left) && fitsRow(right)) return fromRow(sumOfRows(toRow(left), toRow(right), effort), effort);
  return { ...paired(left, right, add, effort), open: left.open | right.open };
}

export function mapped(of: Spread, change: (total: number) => number, effort: Effort): Spread {
  return paired(of, certain(0), change, effort);
}

/** Any operation on two independent distributions, by trying every pair. */
export function paired(left: Spread, right: Spread, join: (a: number, b: number) => number, effort: Effort): Spread {
  effort.spend(left.totals.length * right.totals.length * 6 * COST.call);
  const bins = new Bins(effort);
  left.totals.forEach((a, i) => {
    const chance = left.chances[i] as number;
    right.totals.forEach((b, j) => {
      bins.add(join(a, b), chance * (right.chances[j] as number));
    });
  });
  return bins.spread((left.open | right.open) !== OPEN.none);
}

/** Walks up the totals of both at once, giving each one's chance of that total and of anything lower. */
function climb(
  left: Distribution,
  right: Distribution,
  visit: (total: number, leftAt: number, leftBelow: number, rightAt: number, rightBelow: number) => void,
): void {
  let [i, j, leftBelow, rightBelow] = [0, 0, 0, 0];
  while (i < left.totals.length || j < right.totals.length) {
    const total = Math.min(left.totals[i] ?? Infinity, right.totals[j] ?? Infinity);
    const leftAt = left.totals[i] === total ? (left.chances[i++] as number) : 0;
    const rightAt = right.totals[j] === total ? (right.chances[j++] as number) : 0;
    visit(total, leftAt, leftBelow, rightAt, rightBelow);
    leftBelow += leftAt;
    rightBelow += rightAt;
  }
}

/** The higher of two is some total when one rolls that and the other rolls no more. */
export function higher(left: Spread, right: Spread, effort: Effort): Spread {
  effort.spend((left.totals.length + right.totals.length) * 2 * COST.call);
  const totals: number[] = [];
  const chances: number[] = [];
  climb(left, right, (total, leftAt, leftBelow, rightAt, rightBelow) => {
    const chance = leftAt * (rightBelow + rightAt) + rightAt * leftBelow;
    if (chance === 0) return;
    totals.push(total);
    chances.push(chance);
  });
  return { totals, chances, open: left.open | right.open };
}

/** The chances that `left` comes out above, level with and below an independent `right`. */
export function versus(left: Distribution, right: Distribution): { wins: number; ties: number; losses: number } {
  const result = { wins: 0, ties: 0, losses: 0 };
  climb(left, right, (_total, leftAt, leftBelow, rightAt, rightBelow) => {
    result.wins += leftAt * rightBelow;
    result.ties += leftAt * rightAt;
    result.losses += rightAt * leftBelow;
  });
  return result;
}
