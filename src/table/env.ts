import type { JournalEntry } from "./state/journal-entry.ts";

/** All that a table needs from outside: the time, dice and new ids. */
export interface TableEnv {
  /** Milliseconds since 1970. */
  readonly now: number;
  /** From 1 to `sides`. `roller` is an actor's id. */
  face(sides: number, roller: string | null): number;
  /** A random id, since a counted one would tell players how much they have not seen. */
  mint(): string;
  /** The table's entries so far, newest first. */
  earlier?(): Iterable<JournalEntry>;
}
