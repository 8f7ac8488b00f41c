import { FormulaError } from "../../formula/error.ts";

/** A step is about one multiplication and addition. This many take well under a second. */
const MOST_STEPS = 250_000_000;
const LARGEST_SLAB = 16_384;

/** A formula that can be rolled, but whose exact odds would take too long. */
export class TooCostly extends FormulaError {
  constructor() {
    super(
      "This can be rolled, but its exact odds are too costly to work out: " +
        `the limit is ${MOST_STEPS / 1e6} million steps.`,
    );
  }
}

/** The budget of one solution. Work is paid for before it is done, so nothing huge is ever allocated. */
export class Effort {
  /** Whether any endless tail has been cut. */
  endless = false;
  private left = MOST_STEPS;
  private slab = new Float64Array(0);
  private used = 0;
  private lent = this.slab;

  /** An endless tail is followed until less than `cut` of it is left. */
  constructor(readonly cut: number) {}

  /** In an endless tail, chances this small can be dropped one by one, and still add up to less than the cut. */
  get faint(): number {
    return this.cut / 100;
  }

  /** Zeroed room for chances. It is cut from larger slabs, since each small array of its own costs more than its sums. */
  cells(size: number): Float64Array {
    this.spend(COST.entry + size * COST.cell);
    if (this.used + size > this.slab.length) {
      this.slab = new Float64Array(Math.max(size, Math.min(LARGEST_SLAB, 2 * this.slab.length + 256)));
      this.used = 0;
    }
    this.used += size;
    return this.slab.subarray(this.used - size, this.used);
  }

  /** Zeroed room that is lent again at the next call, since fresh memory costs more than a short sum. */
  scratch(size: number): Float64Array {
    this.spend(COST.entry + size * (size > this.lent.length ? COST.cell : 1));
    if (size > this.lent.length) this.lent = new Float64Array(Math.max(size, Math.min(LARGEST_SLAB, 2 * size)));
    return this.lent.fill(0, 0, size);
  }

  spend(steps: number): void {
    this.left -= steps;
    if (this.left < 0) throw new TooCostly();
  }
}

/** What other work costs, in steps. */
export const COST = { cell: 10, call: 25, entry: 250, object: 600 } as const;
