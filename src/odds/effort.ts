import { FormulaError } from "../formula/error.ts";

/** A step is about one multiplication and addition. This many take well under a second. */
const MOST_STEPS = 250_000_000;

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

  /** An endless tail is followed until less than `cut` of it is left. */
  constructor(readonly cut: number) {}

  spend(steps: number): void {
    this.left -= steps;
    if (this.left < 0) throw new TooCostly();
  }
}

/** What other work costs, in steps. */
export const COST = { cell: 10, call: 25, entry: 250, object: 600 } as const;
