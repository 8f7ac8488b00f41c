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

/** Newcombe's interval for the change from one share to another. */
export function changeOf(from: Interval, to: Interval): Interval {
  const value = to.value - from.value;
  const across = (a: number, b: number): number => Math.sqrt(a * a + b * b);
  return {
    value,
    low: value - across(to.value - to.low, from.high - from.value),
    high: value + across(to.high - to.value, from.value - from.low),
  };
}
