import type { Flags } from "../flags.ts";

/** Prints a result as one line of JSON when asked to, and otherwise as text for people. */
export function print(flags: Flags, data: unknown, text: () => string): void {
  console.log(flags.json ? JSON.stringify(data) : text());
}
