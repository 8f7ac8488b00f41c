import { FormulaError } from "../../formula/error.ts";
import { TooCostly } from "../../odds/solve/effort.ts";
import { RuleError } from "../../rules/errors.ts";

/** The last resort, for a game whose every question is slow to answer. No ordinary game comes near it. */
const MOST_MILLISECONDS = 15_000;

class TooLargeToSearch extends Error {}

/** The work that one search may do. It is counted in steps, so that it ends in the same place on any machine. */
export class SearchLimit {
  constructor(
    private left: number,
    private readonly deadline: number = Date.now() + MOST_MILLISECONDS,
  ) {}

  /** For one of several searches that share the time. */
  part(steps: number): SearchLimit {
    return new SearchLimit(steps, this.deadline);
  }

  spend(steps = 1): void {
    this.left -= steps;
    if (this.left < 0 || Date.now() > this.deadline) throw new TooLargeToSearch();
  }
}

/** Runs a search. If it cannot be finished, `skipped` gets a line that says so. */
export function orSkip<T>(what: string, skipped: string[], search: () => T[]): T[] {
  try {
    return search();
  } catch (error) {
    if (error instanceof TooLargeToSearch || error instanceof TooCostly) skipped.push(`${what}: too large to search.`);
    else if (error instanceof RuleError || error instanceof FormulaError) skipped.push(`${what}: ${error.message}`);
    else throw error;
    return [];
  }
}
