/**
 * The sum of a random number of like dice.
 *
 * It is a polynomial in one die, so Horner's rule adds the die once for each possible count. A die's chances come in
 * level runs, and adding a run is a sliding window, whatever its length. A window that subtracted what leaves it would
 * wreck a falling tail. So the row is cut into blocks as long as the window, and every window is the end of one block
 * plus the start of the next.
 */
import { type ChanceRow, FLOOR, OPEN } from "./chance-row.ts";
import { COST, type Effort } from "./effort.ts";

/** Neighboring values of a die that have the same chance. */
interface Run {
  readonly value: number;
  length: number;
  readonly chance: number;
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

  add({ cells: from, start, end }: Stretch, weight: number, shift: number): void {
    if (start === end) return;
    const { cells } = this;
    for (let i = start; i < end; i++) cells[i + shift] = (cells[i + shift] as number) + weight * (from[i] as number);
    this.start = Math.min(this.start, start + shift);
    this.end = Math.max(this.end, end + shift);
  }
}

/** `counts[n]` is the chance that there are `n` dice. */
export function randomSum(counts: readonly number[], die: ChanceRow, effort: Effort): ChanceRow {
  const most =
    die.chances.length === 0
      ? 0
      : Math.max(
          0,
          counts.findLastIndex((chance) => chance > 0),
        );
  const runs = most === 0 ? [] : runsOf(die, effort);
  const zero = most * Math.max(0, -die.low);
  const size = zero + most * Math.max(0, die.low + die.chances.length - 1) + 1;
  const low = die.open & OPEN.low ? effort.faint : FLOOR;
  const high = die.open & OPEN.high ? effort.faint : FLOOR;
  const windows = new Stretch(effort.cells(size + 2 * die.chances.length));
  let [before, after] = [new Stretch(effort.cells(size)), new Stretch(effort.cells(size))];
  for (let count = most; count >= 0; count--) {
    after.cells.fill(0, after.start, after.end);
    after.cells[zero] = counts[count] ?? 0;
    after.start = zero;
    after.end = zero + 1;
    const { start, end } = before;
    before.narrow(low, high);
    let last: Run | undefined;
    for (const run of before.start < before.end ? runs : []) {
      // The runs of an exploding die are equally long and ever fainter, so they share ever fewer of the same windows.
      if (run.length !== last?.length || run.chance > last.chance) {
        effort.spend(2 * (before.end - before.start + run.length));
        windows.setWindows(before, run.length);
      }
      windows.narrow(low / run.chance, high / run.chance);
      effort.spend(COST.call + windows.end - windows.start);
      after.add(windows, run.chance, run.value);
      last = run;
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
    else runs.push({ value: low + i, length: 1, chance });
  }
  return runs;
}
