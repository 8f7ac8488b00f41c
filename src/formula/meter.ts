import { pastLimit } from "./limits.ts";

/** About a tenth of a second. A step is one part of a formula worked out, or a tenth of one kept for the log. */
const WORK_LIMIT = 5_000_000;

// Every formula is finite, but a stranger's can be multiplied: by lists, by repeats, by values that need each other.
// The count is kept here and not in a frame, since a value is worked out in a frame of its own.
const meter = { left: Infinity };

export function charge(steps: number): void {
  meter.left -= steps;
  if (meter.left < 0) throw pastLimit("These rules take too much working out", WORK_LIMIT, "steps at a time", 0);
}

/** Runs `work`, which throws a `FormulaError` if its formulas pass the limit. Inside other metered work, it shares that limit. */
export function metered<T>(work: () => T): T {
  if (meter.left !== Infinity) return work();
  meter.left = WORK_LIMIT;
  try {
    return work();
  } finally {
    meter.left = Infinity;
  }
}
