// The database, backups and exports all come through here, and no code outside this folder knows an older format.

import type { JournalEntry } from "../state/journal-entry.ts";
import { patched } from "../state/patch.ts";
import { Table } from "../table.ts";
import type { Snapshot } from "../transaction.ts";
import { changedMeanings } from "./changed-meanings.ts";
import { entryFromFormat1, snapshotFromFormat1 } from "./format-1.ts";

/** The format in which tables are stored. Game files have a `format` of their own. */
export const FORMAT = 2;

/** A table as it was stored in `format`, with the entries that came after its snapshot. */
export function upgradeTable(format: number, stored: Snapshot, later: Iterable<JournalEntry>, now: number): Table {
  if (format === FORMAT) return Table.restore(stored, later);
  const table = Table.restore(snapshotFromFormat1(stored), []);
  for (const entry of later) table.commit(entryFromFormat1(entry));
  const changes = changedMeanings(table.state);
  if (changes.length === 0) return table;
  const text = ["Rulewright was updated, and reads some of this game's rules differently.", ...changes].join(" ");
  const notices = [{ path: ["notices", "upgrade"], value: { at: now, text } }];
  return Table.restore({ ...table.snapshot(), state: patched(table.state, notices) }, []);
}

export function upgradeEntry(format: number, entry: JournalEntry): JournalEntry {
  return format === FORMAT ? entry : entryFromFormat1(entry);
}
