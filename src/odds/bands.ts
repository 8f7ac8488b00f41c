import { renderValue } from "../formula/explain/render.ts";
import { add, multiply } from "../formula/run/arithmetic.ts";
import type { Distribution } from "./solve/distribution.ts";
import { type ChanceMode, percentile, viewed } from "./statistics.ts";

/** One line of a chart or table: one total, or a range of them, with a chance for each distribution. */
export interface Band {
  readonly from: number;
  readonly to: number;
  readonly chances: readonly number[];
}

/** A tail this unlikely would only flatten the chart. */
const TAIL = 0.00005;
/** So few totals are shown whole, however rare the ends are. */
const FEW = 41;

/**
 * Several distributions side by side, in at most about `most` bands. `outside` is the largest chance that any of them
 * has beyond the bands.
 */
export function bandsOf(
  all: readonly Distribution[],
  view: ChanceMode,
  most: number,
): { bands: Band[]; outside: number } {
  const low = Math.min(...all.map((each) => (isShort(each) ? (each.totals[0] ?? 0) : percentile(each, TAIL))));
  const high = Math.max(...all.map((each) => (isShort(each) ? (each.totals.at(-1) ?? 0) : percentile(each, 1 - TAIL))));
  const inside = all.map(({ totals }) => totals.filter((total) => total >= low && total <= high));
  const few = inside.every((totals) => totals.length <= most) ? totalsOf(inside) : undefined;
  const whole = inside.every((totals) => totals.every(Number.isInteger));
  const ranges =
    few && few.length <= most ? few.map((total) => ({ from: total, to: total })) : evenRanges(low, high, most, whole);
  const outside = all.map(({ totals, chances }) =>
    chances.reduce((sum, chance, i) => sum + (isWithin(totals[i] ?? 0, ranges) ? 0 : chance), 0),
  );
  return { bands: tabulate(all, view, ranges), outside: Math.max(...outside) };
}

/** A band for every total that any of them has. */
export function everyTotal(all: readonly Distribution[], view: ChanceMode): Band[] {
  const ranges = totalsOf(all.map(({ totals }) => totals)).map((total) => ({ from: total, to: total }));
  return tabulate(all, view, ranges);
}

export function bandLabel({ from, to }: Band): string {
  return from === to ? renderValue(from) : `${renderValue(from)} to ${renderValue(to)}`;
}

type Range = Omit<Band, "chances">;

function isShort({ totals }: Distribution): boolean {
  return totals.length <= FEW;
}

function isWithin(total: number, ranges: readonly Range[]): boolean {
  return total >= (ranges[0]?.from ?? 0) && total <= (ranges.at(-1)?.to ?? 0);
}

function totalsOf(lists: readonly (readonly number[])[]): number[] {
  return [...Float64Array.from(lists.flat()).sort()].filter((total, i, sorted) => total !== sorted[i - 1]);
}

/** Ranges of a round width. Those of fractions meet, and a total where they meet belongs to the lower. */
function evenRanges(low: number, high: number, most: number, whole: boolean): Range[] {
  const least = (high - low) / most;
  const power = Number(`1e${Math.floor(Math.log10(least))}`);
  const round = multiply(power, [1, 2, 5].find((step) => step * power >= least) ?? 10);
  const width = whole ? Math.max(1, round) : round;
  const ranges: Range[] = [];
  for (let step = Math.ceil(low / width) - 1; ranges.length === 0 || multiply(step, width) < high; step++) {
    const edge = multiply(step, width);
    ranges.push({ from: whole ? edge + 1 : edge, to: add(edge, width) });
  }
  return ranges;
}

function tabulate(all: readonly Distribution[], view: ChanceMode, ranges: readonly Range[]): Band[] {
  const columns = all.map((each) => {
    const [{ totals }, chances] = [each, viewed(each, view)];
    let end = 0;
    return ranges.map(({ from, to }) => {
      while ((totals[end] ?? Infinity) < from) end++;
      const start = end;
      let sum = 0;
      while ((totals[end] ?? Infinity) <= to) sum += chances[end++] ?? 0;
      return view === "exactly" ? sum : (chances[view === "at least" ? start : end - 1] ?? 0);
    });
  });
  return ranges.map(({ from, to }, row) => ({ from, to, chances: columns.map((column) => column[row] ?? 0) }));
}
