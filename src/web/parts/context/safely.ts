import { RuleError, Unknown } from "../../../rules/errors.ts";
import { isRuleFault } from "../../../table/rules/rules.ts";

/** In milliseconds. The meter bounds each value, but a sheet can have thousands of them. */
const PATIENCE = 2000;

/** The time that the rules have taken since the page last had a break. */
let spent: number | undefined;

/** Works out some rules, which may be a stranger's, without freezing the page. Gives the fault if they fail. */
export function orFault<T>(work: () => T): T | Error {
  if (spent === undefined) {
    spent = 0;
    queueMicrotask(() => {
      spent = undefined;
    });
  }
  if (spent > PATIENCE) return new RuleError("These rules take too much working out to be shown.");
  const [before, start] = [spent, performance.now()];
  try {
    return work();
  } catch (error) {
    if (isRuleFault(error)) return error;
    if (error instanceof Unknown) return new RuleError("This rests on a hidden number.");
    throw error;
  } finally {
    spent = before + performance.now() - start;
  }
}

/** A rule can fail for one character, as by dividing by zero. That spoils one value, and not the sheet. */
export function safely<T>(work: () => T): T | undefined {
  const result = orFault(work);
  return result instanceof Error ? undefined : result;
}
