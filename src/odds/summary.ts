import type { Odds } from "./odds.ts";
import { percentile } from "./statistics.ts";

export const PERCENTILES = [5, 25, 50, 75, 95] as const;

/** Odds without their list of totals, which can be a million long. */
export type Summary = Omit<Odds, "totals" | "chances"> & { readonly percentiles: readonly number[] };

export function summaryOf({ totals, chances, ...rest }: Odds): Summary {
  return { ...rest, percentiles: PERCENTILES.map((rank) => percentile({ totals, chances }, rank / 100)) };
}

export function estimateNotice(rolls: number): string {
  // The 95% margin of a share is widest at one half.
  const margin = Number((98 / Math.sqrt(rolls)).toPrecision(2));
  return `An estimate from ${rolls.toLocaleString("en-US")} rolls, not exact: a chance may be off by ${margin} points.`;
}
