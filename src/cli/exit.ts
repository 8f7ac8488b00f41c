import { CommanderError } from "commander";
import { type Checked, describeProblem } from "../game/document/problem.ts";

/** Input that a command cannot use. The message names the cause, and may run to several lines. */
export class Unusable extends Error {}

/** The value, or else the command stops with every problem. */
export function usable<T>(checked: Checked<T>): T {
  if (!checked.ok) throw new Unusable(checked.problems.map(describeProblem).join("\n"));
  return checked.value;
}

/** Says why a command stopped, with no stack trace unless RULEWRIGHT_DEBUG is set, and gives its exit status. */
export function exitStatus(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (process.env.RULEWRIGHT_DEBUG) console.error(error);
  else console.error(error instanceof Error ? error.message : String(error));
  return 2;
}
