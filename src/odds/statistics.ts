import { simplestFraction } from "../formula/run/arithmetic.ts";
import type { Distribution } from "./solve/distribution.ts";

/** Rounds away the last digits, which are only the residue of adding doubles: 0.65, not 0.6500000000000001. */
export function cleanChance(chance: number): number {
  return Math.min(1, Number(chance.toPrecision(14)));
}

export function meanAndDeviation({ totals, chances }: Distribution): { mean: number; deviation: number } {
  const mass = expected(totals, chances, () => 1);
  const mean = expected(totals, chances, (total) => total) / mass;
  const deviation = totals.length > 1 ? Math.sqrt(expected(totals, chances, (total) => (total - mean) ** 2) / mass) : 0;
  return { mean: Math.abs(mean) < deviation * 1e-14 ? 0 : Number(mean.toPrecision(14)), deviation };
}

/** Kahan's sum, which carries each rounding error into the next term, so that a million totals keep their digits. */
function expected(totals: readonly number[], chances: readonly number[], of: (total: number) => number): number {
  let [sum, lost] = [0, 0];
  for (let i = 0; i < totals.length; i++) {
    const term = of(totals[i] as number) * (chances[i] as number) - lost;
    const next = sum + term;
    lost = next - sum - term;
    sum = next;
  }
  return sum;
}

export const CHANCE_MODES = ["exactly", "at least", "at most"] as const;
export type ChanceMode = (typeof CHANCE_MODES)[number];

/** For each total, the chance of exactly, at least or at most that. Each tail is added up from its own end. */
export function viewed({ chances }: Distribution, view: ChanceMode): readonly number[] {
  if (view === "exactly") return chances;
  let sum = 0;
  const running = (view === "at most" ? chances : chances.toReversed()).map((chance) => {
    sum += chance;
    return Math.min(1, sum);
  });
  return view === "at most" ? running : running.reverse();
}

/** The lowest total that at least this share of rolls does not exceed. */
export function percentile({ totals, chances }: Distribution, share: number): number {
  let sum = 0;
  const place = chances.findIndex((chance) => {
    sum += chance;
    return sum >= share - 1e-12;
  });
  return totals.at(place) ?? 0;
}

const LARGEST_DENOMINATOR = 1_000_000;

/** The smallest number of equally likely ways that gives every chance exactly, if that number is small. */
export function commonDenominator({ chances }: Distribution): number | undefined {
  let ways = 1;
  for (const chance of chances) {
    const fraction = simplestFraction(chance * ways, chance * ways * 1e-13, LARGEST_DENOMINATOR / ways);
    if (fraction === undefined) return undefined;
    ways *= fraction[1];
  }
  return ways;
}

/** A chance out of `ways`, in lowest terms. */
export function fractionOf(chance: number, ways: number): string {
  const count = Math.round(chance * ways);
  const divisor = greatestDivisor(count, ways);
  return divisor === ways ? String(count / ways) : `${count / divisor}/${ways / divisor}`;
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}
