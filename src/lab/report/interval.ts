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
 * Fights that came out alike add no doubt, so it is narrower than for separate runs. This is Bonett and Price's interval.
 */
export function pairedChange(fights: number, gained: number, lost: number): Interval {
  const [up, down] = [(gained + 1) / (fights + 2), (lost + 1) / (fights + 2)];
  const half = Z * Math.sqrt((up + down - (up - down) ** 2) / (fights + 2));
  return { value: (gained - lost) / fights, low: Math.max(-1, up - down - half), high: Math.min(1, up - down + half) };
}
