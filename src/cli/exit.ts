import { CommanderError } from "commander";

/** Input that a command cannot use. The message names the cause, and may run to several lines. */
export class Unusable extends Error {}

/** Says why a command stopped, with no stack trace unless RULEWRIGHT_DEBUG is set, and gives its exit status. */
export function exitStatus(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (process.env.RULEWRIGHT_DEBUG) console.error(error);
  else console.error(error instanceof Error ? error.message : String(error));
  return 2;
}
