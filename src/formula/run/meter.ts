import { FormulaError } from "../error.ts";

/** About a tenth of a second. A step is one part of a formula worked out, or a tenth of one kept for the log. */
export const WORK_LIMIT = 5_000_000;

export class TooMuchWork extends FormulaError {
  constructor() {
    const limit = WORK_LIMIT.toLocaleString("en-US");
    super(`These rules take too much working out: the limit is ${limit} steps at a time.`, 0);
  }
}

/**
 * The limit on work for one run of the rules. Every formula is finite, but a stranger's can be multiplied: by lists, by
 * repeats, by values that need each other. The characters in one run share one meter, and whatever is worked out
 * outside any run is a run by itself, so nothing is ever unlimited.
 */
export class Meter {
  running = false;
  private left = WORK_LIMIT;

  get spent(): number {
    return WORK_LIMIT - this.left;
  }

  /** Gives `work` a full allowance. Inside another run, it shares what is left of that one's. */
  run<T>(work: () => T): T {
    if (this.running) return work();
    this.running = true;
    try {
      return work();
    } finally {
      this.running = false;
      this.left = WORK_LIMIT;
    }
  }

  /** Gives `work` so many allowances of its own, and leaves the run's as it was. */
  aside<T>(allowances: number, work: () => T): T {
    const { running, left } = this;
    [this.running, this.left] = [true, allowances * WORK_LIMIT];
    try {
      return work();
    } finally {
      [this.running, this.left] = [running, left];
    }
  }

  /** Throws `TooMuchWork` past the limit, and at every later charge in the same run. */
  charge(steps: number): void {
    const left = this.left - steps;
    if (this.running) this.left = left;
    if (left < 0) throw new TooMuchWork();
  }
}
