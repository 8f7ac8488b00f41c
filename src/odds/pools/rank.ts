/**
 * Keeping and dropping, without listing the ways the dice can fall.
 *
 * Any run of keeps and drops leaves one window of the sorted dice: skip so many, then keep so many. So visit the
 * values in order, and ask at each how many of the dice not yet placed show it. Those dice are still independent,
 * and known only to show nothing visited earlier, so the answer is binomial. All that the future needs from the past
 * is how many dice are left and how much of the window is, so the ways of getting there merge into one row of totals.
 * Once the window is full the other dice no longer matter, so the walk starts from the end that is nearer to it.
 */
import type { Selection } from "../../formula/syntax/syntax.ts";
import { type ChanceRow, massOf, point, RowSum } from "../solve/chance-row.ts";
import type { Distribution } from "../solve/distribution.ts";
import { COST, type Effort } from "../solve/effort.ts";
import { binomial } from "./binomial.ts";
import { type Hands, sumOf } from "./hands.ts";

interface State {
  /** Dice not yet placed, of each kind. */
  readonly left: readonly number[];
  readonly skip: number;
  readonly keep: number;
  /** The values kept so far, when they are wanted. */
  readonly kept: readonly number[];
  readonly totals: RowSum;
}

/** What `count` kept dice that show `value` add to the total. */
type Scorer = (value: number, count: number) => ChanceRow;

/** The total of the dice that are kept. */
export function keptTotal(
  pool: Hands<Distribution>,
  run: readonly Selection<number>[],
  score: Scorer,
  effort: Effort,
): ChanceRow {
  const [state] = new Walk(score, effort).through(pool, run);
  return state?.totals.row() ?? point(0);
}

/** Each set of values that can be kept. There are many more of these than totals. */
export function keptValues(
  pool: Hands<Distribution>,
  run: readonly Selection<number>[],
  effort: Effort,
): { values: readonly number[]; chance: number }[] {
  const states = new Walk(undefined, effort).through(pool, run);
  return states.map(({ kept, totals }) => ({ values: kept, chance: massOf(totals.row()) }));
}

/** How many of `size` dice fall above, in and below the window. */
export function windowOf(
  size: number,
  run: readonly Selection<number>[],
): { above: number; keep: number; below: number } {
  let [above, keep] = [0, size];
  for (const { kind, end, amount } of run) {
    const dropped = kind === "drop" ? Math.min(amount, keep) : Math.max(0, keep - amount);
    if ((kind === "drop") === (end === "highest")) above += dropped;
    keep -= dropped;
  }
  return { above, keep, below: size - above - keep };
}

class Walk {
  private states = new Map<string, State>();
  private readonly finished = new Map<string, State>();

  constructor(
    private readonly score: Scorer | undefined,
    private readonly effort: Effort,
  ) {}

  through({ kinds, hands }: Hands<Distribution>, run: readonly Selection<number>[]): State[] {
    const windows = hands.map((hand) => ({ ...hand, ...windowOf(sumOf(hand.counts), run) }));
    const downward = sumOf(windows.map(({ above, below, chance }) => (below - above) * chance)) >= 0;
    for (const { counts, chance, above, keep, below } of windows) {
      this.totalsAt({ left: counts, skip: downward ? above : below, keep, kept: [] }, counts.join()).add(
        point(0),
        chance,
      );
    }
    this.effort.spend(sumOf(kinds.map(({ totals }) => totals.length)) * COST.object);
    const steps = kinds.flatMap((kind, index) => stepsOf(kind, index, downward));
    for (const step of steps.sort((a, b) => (downward ? b.value - a.value : a.value - b.value))) this.take(step);
    return [...this.finished.values()];
  }

  private take({ kind, value, here, later }: Step): void {
    const before = this.states;
    const scores: ChanceRow[] = [];
    this.states = new Map();
    for (const { left, skip, keep, kept, totals } of before.values()) {
      const row = totals.row();
      if (row.chances.length === 0) continue;
      const dice = left[kind] as number;
      const shares = binomial(dice, here, later, this.effort);
      const most = Math.min(dice, skip + keep);
      const others = left.with(kind, 0).join();
      for (let showing = 0; showing <= most; showing++) {
        const share = showing < most ? (shares[showing] as number) : sumOf(shares, most);
        if (share === 0) continue;
        const taken = Math.max(0, showing - skip);
        const values = this.score ? kept : [...kept, ...new Array<number>(taken).fill(value)];
        const next = {
          left: left.with(kind, dice - showing),
          skip: Math.max(0, skip - showing),
          keep: keep - taken,
          kept: values,
        };
        scores[taken] ??= this.score?.(value, taken) ?? point(0);
        this.totalsAt(next, `${others} ${dice - showing}`).addSum(row, scores[taken] as ChanceRow, share);
      }
    }
  }

  /** `leftKey` stands for `left`, among the states of one step. */
  private totalsAt({ left, skip, keep, kept }: Omit<State, "totals">, leftKey: string): RowSum {
    this.effort.spend(COST.object + (left.length + kept.length) * 2 * COST.call);
    const states = keep === 0 ? this.finished : this.states;
    const keptKey = kept.length === 0 ? "" : kept.join();
    const key = keep === 0 ? keptKey : `${leftKey} ${skip} ${keep} ${keptKey}`;
    const known = states.get(key);
    if (known !== undefined) return known.totals;
    this.effort.spend(2 * COST.object);
    const totals = new RowSum(this.effort);
    states.set(key, { left, skip, keep, kept, totals });
    return totals;
  }
}

/** One value of one kind of die, with its chance and the chance of all that the walk comes to later. */
interface Step {
  readonly kind: number;
  readonly value: number;
  readonly here: number;
  readonly later: number;
}

export function stepsOf({ totals, chances }: Distribution, kind: number, downward: boolean): Step[] {
  const steps: Step[] = [];
  for (let n = 0, later = 0; n < totals.length; n++) {
    const i = downward ? n : totals.length - 1 - n;
    const here = chances[i] as number;
    steps.push({ kind, value: totals[i] as number, here, later });
    later += here;
  }
  return steps;
}
