/**
 * The sum of plain dice.
 *
 * Adding a die replaces each chance by the average of the `sides` chances before it, and that window slides: one
 * addition and one subtraction for each total, however many sides there are. Subtraction would wreck the falling
 * tail, where a tiny window is what remains of a large one. But the sum is symmetric, so only its rising half is
 * worked out, where the window only grows, and the other half is its mirror image.
 */
import type { Faces } from "../../formula/dice/pool.ts";
import { type ChanceRow, FLOOR, OPEN } from "../solve/chance-row.ts";
import { COST, type Effort } from "../solve/effort.ts";

/** Beyond this many standard deviations, a chance is below the floor. */
const REACH = 38;

export function plainSum(count: number, { low, high }: Faces, effort: Effort): ChanceRow {
  const sides = high - low + 1;
  const span = count * (sides - 1);
  effort.spend((span + sides) * COST.cell + count * Math.min(span / 2, REACH * sides * Math.sqrt(count / 12)));
  // Each buffer starts with `sides` zeros, so that the window can hang over the edge.
  let before = new Float64Array(sides + span + 1);
  let after = new Float64Array(sides + span + 1);
  before[sides] = 1;
  let start = sides;
  for (let dice = 1; dice <= count; dice++) {
    const last = sides + dice * (sides - 1);
    const middle = (sides + last) >> 1;
    slide(before, after, start, middle, sides);
    const mirrored = dice === count ? last : Math.min(last, middle + sides);
    for (let i = middle + 1; i <= mirrored; i++) after[i] = after[sides + last - i] as number;
    for (; (after[start] as number) < FLOOR; start++) before[start] = after[start] = 0;
    [before, after] = [after, before];
  }
  const lost = start - sides;
  return { low: count * low + lost, chances: before.subarray(start, before.length - lost), open: OPEN.none };
}

function slide(before: Float64Array, after: Float64Array, start: number, end: number, sides: number): void {
  const share = 1 / sides;
  let window = 0;
  for (let i = start; i <= end; i++) {
    window += (before[i] as number) - (before[i - sides] as number);
    after[i] = window * share;
  }
}
