/**
 * Chances of consecutive whole numbers, and sums of them.
 *
 * Everything here multiplies and adds numbers that are not negative, so even a chance of 1e-200 keeps its digits.
 * That is why sums are not done by Fourier transform, which buries whatever is below 1e-16 in noise.
 */
import { COST, type Effort } from "./effort.ts";

/** Which ends of a distribution go on forever, as bits. */
export const OPEN = { none: 0, low: 1, high: 2, both: 3 } as const;

/** Doubles lose digits and speed just below this, so a smaller chance is dropped. */
export const FLOOR = 1e-300;

/** The chances need not add up to 1: a row can be one case of several. */
export interface ChanceRow {
  readonly low: number;
  readonly chances: Float64Array;
  readonly open: number;
}

const NO_CHANCES = new Float64Array(0);
const CERTAIN = Float64Array.of(1);

export function point(value: number): ChanceRow {
  return { low: value, chances: CERTAIN, open: OPEN.none };
}

export function massOf({ chances }: ChanceRow): number {
  let mass = 0;
  for (let i = 0; i < chances.length; i++) mass += chances[i] as number;
  return mass;
}

/** Adds rows up, growing to fit. */
export class RowSum {
  private cells: Float64Array = NO_CHANCES;
  private low = 0;
  private open: number = OPEN.none;

  constructor(private readonly effort: Effort) {}

  /** Adds `weight` times `row`, moved up by `shift`. */
  add(row: ChanceRow, weight = 1, shift = 0): this {
    const { chances } = row;
    const least = FLOOR / weight;
    let [start, end] = [0, chances.length];
    this.effort.spend(COST.call + end);
    while (start < end && (chances[start] as number) < least) start++;
    while (start < end && (chances[end - 1] as number) < least) end--;
    if (start === end) return this;
    this.cover(row.low + shift + start, row.low + shift + end);
    const { cells } = this;
    const offset = (row.low + shift - this.low) | 0;
    for (let i = start; i < end; i++)
      cells[offset + i] = (cells[offset + i] as number) + weight * (chances[i] as number);
    this.open |= row.open;
    return this;
  }

  /** Adds `weight` times the distribution of the sum of two independent rows. */
  addSum(first: ChanceRow, second: ChanceRow, weight = 1): this {
    const [short, long] = first.chances.length < second.chances.length ? [first, second] : [second, first];
    const { length } = short.chances;
    if (length > 1) this.cover(short.low + long.low, short.low + long.low + length + long.chances.length - 1);
    for (let i = 0; i < length; i++) {
      const chance = short.chances[i] as number;
      if (chance > 0) this.add(long, weight * chance, short.low + i);
    }
    this.open |= short.open;
    return this;
  }

  row(): ChanceRow {
    return trimmed({ low: this.low, chances: this.cells, open: this.open }, 0);
  }

  /** Makes room from `low` up to but not including `high`, with some to spare on a side that has had to grow. */
  private cover(low: number, high: number): void {
    const { length } = this.cells;
    if (length === 0) this.low = low;
    const end = this.low + length;
    if (low >= this.low && high <= end) return;
    const from = low < this.low ? low - length : this.low;
    const size = (high > end ? high + length : end) - from;
    const cells = this.effort.cells(size);
    if (length > 0) cells.set(this.cells, this.low - from);
    this.cells = cells;
    this.low = from;
  }
}

/** Without the zeros at its ends, nor up to `cut` of each endless tail. */
export function trimmed(row: ChanceRow, cut: number): ChanceRow {
  const { low, chances, open } = row;
  let [start, end] = [0, chances.length];
  for (let spare = open & OPEN.low ? cut : 0; start < end && (chances[start] as number) <= spare; start++) {
    spare -= chances[start] as number;
  }
  for (let spare = open & OPEN.high ? cut : 0; start < end && (chances[end - 1] as number) <= spare; end--) {
    spare -= chances[end - 1] as number;
  }
  return end - start === chances.length ? row : { low: low + start, chances: chances.subarray(start, end), open };
}

export function sumOfRows(first: ChanceRow, second: ChanceRow, effort: Effort): ChanceRow {
  return trimmed(new RowSum(effort).addSum(first, second).row(), effort.cut);
}

/** The sum of `count` independent copies, by repeated doubling. */
export function repeated(row: ChanceRow, count: number, effort: Effort): ChanceRow {
  if (count <= 1) return count === 1 ? row : point(0);
  const half = repeated(row, count >> 1, effort);
  const even = sumOfRows(half, half, effort);
  return count % 2 === 0 ? even : sumOfRows(even, row, effort);
}

/**
 * The total of a chain that either stops, adding from `stop`, or adds from `again` and goes on:
 * stop + again·stop + again²·stop + …, until what is left of the chain is below the cut.
 */
export function chained(stop: ChanceRow, again: ChanceRow, effort: Effort): ChanceRow {
  const ratio = massOf(again);
  if (ratio === 0) return stop;
  effort.endless = true;
  const open = (again.low < 0 ? OPEN.low : 0) | (again.low + again.chances.length > 1 ? OPEN.high : 0) | stop.open;
  const tally = new RowSum(effort);
  let link: ChanceRow = { ...stop, open };
  for (let left = 1; left >= effort.cut; left *= ratio) {
    tally.add(link);
    link = new RowSum(effort).addSum(link, again).row();
  }
  return tally.row();
}
