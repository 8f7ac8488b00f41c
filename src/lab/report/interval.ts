/** The normal deviate that leaves 2.5% in each tail. */
const Z = 1.959963984540054;

/** An estimate, and its 95% interval. */
export interface Interval {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** Wilson's interval for a share, which stays sound near 0 and 1. */
export function shareOf(count: number, total: number): Interval {
  const middle = (count + (Z * Z) / 2) / (total + Z * Z);
  const half = (Z * Math.sqrt((count * (total - count)) / total + (Z * Z) / 4)) / (total + Z * Z);
  return { value: count / total, low: count === 0 ? 0 : middle - half, high: count === total ? 1 : middle + half };
}

/**
 * The change in a share between two runs of the same fights, from how many of them were `gained` and how many `lost`.
 * Fights that came out alike add no doubt, so it is narrower than for separate runs. This is Tango's score interval,
 * with half a fight allowed for counts being whole.
 */
export function pairedChange(fights: number, gained: number, lost: number): Interval {
  const value = (gained - lost) / fights;
  const isPlausible = (change: number): boolean => {
    const slope = (2 * fights - gained + lost) * change - gained - lost;
    // The likeliest chance of losing a fight, if this were the true change.
    const losing =
      (Math.sqrt(Math.max(0, slope * slope + 8 * fights * lost * change * (1 - change))) - slope) / (4 * fights);
    const variance = Math.max(0, fights * (2 * losing + change * (1 - change)));
    return Math.abs(gained - lost - fights * change) - 0.5 <= Z * Math.sqrt(variance);
  };
  const endToward = (limit: number): number => {
    let [inside, outside] = [value, limit];
    for (let halvings = 0; halvings < 50; halvings++) {
      const middle = (inside + outside) / 2;
      if (isPlausible(middle)) inside = middle;
      else outside = middle;
    }
    return outside;
  };
  return { value, low: endToward(-1), high: endToward(1) };
}
