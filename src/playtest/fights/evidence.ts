// Intervals that allow for how many are looked at, so that all of one section's hold together 95 times in 100.

import type { Interval } from "../../lab/report/interval.ts";
import { pairedChange } from "../../lab/report/interval.ts";
import type { Fought } from "./bout.ts";

const USUAL_DEVIATE = 1.96;

/** The normal deviate that leaves 2.5% in each tail, shared out among so many comparisons (Bonferroni's rule). */
export function deviateFor(comparisons: number): number {
  // Abramowitz and Stegun's formula 26.2.23, which is good to three places.
  const t = Math.sqrt(-2 * Math.log(0.025 / Math.max(1, comparisons)));
  return t - (2.515517 + 0.802853 * t + 0.010328 * t * t) / (1 + 1.432788 * t + 0.189269 * t * t + 0.001308 * t ** 3);
}

/** The mean of independent estimates, each with its own 95% interval. */
export function meanOf(parts: readonly Interval[], comparisons: number): Interval {
  const value = parts.reduce((sum, part) => sum + part.value, 0) / parts.length;
  const reach = (side: (part: Interval) => number): number =>
    (Math.hypot(...parts.map(side)) / parts.length) * (deviateFor(comparisons) / USUAL_DEVIATE);
  return {
    value,
    low: Math.max(-1, value - reach((part) => part.value - part.low)),
    high: Math.min(1, value + reach((part) => part.high - part.value)),
  };
}

export function meanShare(parts: readonly Interval[], comparisons: number): Interval {
  const { value, low, high } = meanOf(parts, comparisons);
  return { value, low: Math.max(0, low), high };
}

export function timesWon({ winners }: Fought, winner: number): number {
  return winners.reduce((count, each) => count + Number(each === winner), 0);
}

export const NO_CHANGE: Interval = { value: 0, low: 0, high: 0 };

/** How a side's chance of winning changes between two runs on the same dice. */
export function gainBetween(before: Fought, after: Fought, side: number): Interval {
  let [gained, lost] = [0, 0];
  for (const [index, winner] of after.winners.entries()) {
    const change = Number(winner === side) - Number(before.winners[index] === side);
    if (change > 0) gained++;
    if (change < 0) lost++;
  }
  return gained + lost === 0 && before.opening === after.opening
    ? NO_CHANGE
    : pairedChange(after.winners.length, gained, lost);
}
