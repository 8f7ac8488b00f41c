/**
 * The sum of a random number of like dice.
 *
 * It is a polynomial in one die, so Horner's rule adds the die once for each possible count. A die's chances come in
 * level runs, and adding a run is a sliding window, whatever its length. A window that subtracted what leaves it would
 * wreck a falling tail. So the row is cut into blocks as long as the window, and every window is the end of one block
 * plus the start of the next.
 */
import { sumOf } from "../pools/hands.ts";
import { type ChanceRow, FLOOR, OPEN } from "./chance-row.ts";
import { COST, type Effort } from "./effort.ts";

/** Neighboring values of a die that have the same chance. */
interface Run {
  readonly value: number;
  length: number;
  readonly chance: number;
  /** The last run of an exploding die stands for itself and for ever fainter copies, each `gap` above the one before. */
  echo: { readonly gap: number; readonly ratio: number; readonly reach: number } | undefined;
}

/** Cells of which only those from `start` up to `end` are in use. */
class Stretch {
  start = 0;
  end = 0;

  constructor(readonly cells: Float64Array) {}

  /** Narrows it to the cells that reach the floors, which are for its low and its high end. */
  narrow(low: number, high: number): void {
    const { cells } = this;
    while (this.start < this.end && (cells[this.start] as number) < low) this.start++;
    while (this.start < this.end && (cells[this.end - 1] as number) < high) this.end--;
  }

  /** Makes each cell the sum of the `length` cells of `from` that end there. */
  setWindows({ cells: from, start, end }: Stretch, length: number): void {
    const { cells } = this;
    cells.fill(0, start, end + 2 * length);
    for (let block = start; block < end; block += length) {
      const next = Math.min(block + length, end);
      let sum = 0;
      for (let i = block; i < block + length; i++) {
        if (i < next) sum += from[i] as number;
        cells[i] = (cells[i] as number) + sum;
      }
      sum = 0;
      for (let i = next - 1; i > block; i--) {
        sum += from[i] as number;
        cells[i + length - 1] = sum;
      }
    }
    this.start = start;
    this.end = end + length - 1;
  }

  /** Adds to each cell a share of the one that is `gap` before it, which by then has had its own share. */
  echo({ gap, ratio, reach }: NonNullable<Run["echo"]>): void {
    const { cells, start } = this;
    const end = this.end + reach;
    cells.fill(0, this.end, end);
    for (let i = start + gap; i < end; i++) cells[i] = (cells[i] as number) + ratio * (cells[i - gap] as number);
    this.end = end;
  }

  add({ cells: from, start, end }: Stretch, weight: number, shift: number): void {
    if (start === end) return;
    const { cells } = this;
    for (let i = start | 0, to = (start + shift) | 0; i < end; i++, to++)
      cells[to] = (cells[to] as number) + weight * (from[i] as number);
    this.start = Math.min(this.start, start + shift);
    this.end = Math.max(this.end, end + shift);
  }
}

/** `counts[n]` is the chance that there are `n` dice. The row that it gives lasts only until the next call. */
export function randomSum(counts: readonly number[], die: ChanceRow, effort: Effort): ChanceRow {
  const most =
    die.chances.length === 0
      ? 0
      : Math.max(
          0,
          counts.findLastIndex((chance) => chance > 0),
        );
  const negligible = die.open & OPEN.high ? effort.cut / sumOf(counts) : 0;
  const runs = most === 0 ? [] : withEcho(runsOf(die, effort), negligible);
  const below = most * Math.max(0, -die.low);
  const size = below + most * Math.max(0, die.low + die.chances.length - 1) + 1;
  // As a plain 32-bit number, it keeps the engine from treating every index as a double.
  const zero = below | 0;
  const low = die.open & OPEN.low ? effort.faint : FLOOR;
  const high = die.open & OPEN.high ? effort.faint : FLOOR;
  const room = effort.scratch(3 * size + 2 * die.chances.length);
  const windows = new Stretch(room.subarray(2 * size));
  let [before, after] = [new Stretch(room.subarray(0, size)), new Stretch(room.subarray(size, 2 * size))];
  for (let count = most; count >= 0; count--) {
    after.cells.fill(0, after.start, after.end);
    after.cells[zero] = counts[count] ?? 0;
    after.start = zero;
    after.end = zero + 1;
    const { start, end } = before;
    before.narrow(low, high);
    for (const run of before.start < before.end ? runs : []) {
      const isLone = run.length === 1 && !run.echo;
      effort.spend(COST.call + (isLone ? 1 : 4) * (before.end - before.start + run.length + (run.echo?.reach ?? 0)));
      if (!isLone) windows.setWindows(before, run.length);
      if (run.echo) windows.echo(run.echo);
      after.add(isLone ? before : windows, run.chance, run.value);
    }
    before.start = start;
    before.end = end;
    [before, after] = [after, before];
  }
  const { cells, start, end } = before;
  return { low: start - zero, chances: cells.subarray(start, end), open: most === 0 ? OPEN.none : die.open };
}

function runsOf({ low, chances }: ChanceRow, effort: Effort): Run[] {
  effort.spend(chances.length * 2);
  const runs: Run[] = [];
  for (let i = 0; i < chances.length; i++) {
    const chance = chances[i] as number;
    if (chance === 0) continue;
    if (i > 0 && chance === chances[i - 1]) (runs.at(-1) as Run).length++;
    else runs.push({ value: (low + i) | 0, length: 1, chance, echo: undefined });
  }
  return runs;
}

/** Folds a tail into its first run, if it repeats. An echo goes on past the last run, so there it must be `negligible`. */
function withEcho(runs: Run[], negligible: number): Run[] {
  const [second, last] = [runs.at(-3), runs.at(-2)];
  if (!second || !last || last.chance >= second.chance) return runs;
  const [gap, ratio] = [last.value - second.value, last.chance / second.chance];
  const follows = (run: Run, next: Run): boolean =>
    next.value - run.value === gap && Math.abs(next.chance / run.chance / ratio - 1) < 1e-14;
  let first = runs.length - 2;
  for (; first > 0; first--) {
    const run = runs[first - 1] as Run;
    if (run.length !== last.length || !follows(run, runs[first] as Run)) break;
  }
  const [head, tip] = [runs[first] as Run, runs.at(-1) as Run];
  if (runs.length - first < 4 || tip.length > last.length || !follows(last, tip) || tip.chance * ratio > negligible)
    return runs;
  head.echo = { gap, ratio, reach: tip.value + tip.length - head.value - head.length };
  return runs.slice(0, first + 1);
}
