// A table as one file: gzipped JSON lines, holding a head with the snapshot, then each entry, then each picture.

import { z } from "zod";
import type { TableSummary } from "../protocol/api.ts";
import type { JournalEntry } from "../state/journal-entry.ts";
import type { Table } from "../table.ts";
import type { Snapshot } from "../transaction.ts";
import { FORMAT, upgradeEntry, upgradeTable } from "./upgrade.ts";

export const EXPORT_KIND = "rulewright-table";
export const NOT_AN_EXPORT = "That file is not a table exported from Rulewright, or is damaged or cut short.";
export const NEWER_EXPORT = "That table was exported by a newer Rulewright. Update this one to import it.";
/** An export may unpack to this many times its size, and the longest line more. A real table's is 5 to 50. */
export const MOST_TIMES = 200;
export const LONGEST_LINE = 64 * 2 ** 20;

/** Which game a table was started from. */
export type Provenance = Pick<TableSummary, "game" | "source">;

const stamp = z.object({ kind: z.literal(EXPORT_KIND), format: z.int() });
const head = z.object({ game: z.string(), source: z.string(), snapshot: z.custom<Snapshot>() });
const list = z.array(z.looseObject({}));
const line = z.union([
  z.object({ entry: z.looseObject({ seq: z.int(), id: z.string(), at: z.number(), notes: list, changes: list }) }),
  z.object({ picture: z.string(), bytes: z.string() }),
]);

/** Reads an export's lines in order. It throws at whatever is damaged. */
export class ExportReader {
  private seq = 0;

  private constructor(
    private readonly format: number,
    readonly table: Table,
    readonly provenance: Provenance,
  ) {}

  /** Gives nothing for a file of a newer format. */
  static begin(first: unknown, now: number): ExportReader | undefined {
    const { format } = stamp.parse(first);
    if (format > FORMAT) return undefined;
    const { snapshot, ...provenance } = head.parse(first);
    const table = upgradeTable(format, snapshot, [], now);
    // Building the view checks the state and the game, before anyone depends on them.
    table.view(table.gm);
    return new ExportReader(format, table, provenance);
  }

  /** A picture's `bytes` are in base 64. */
  read(data: unknown): { entry: JournalEntry } | { picture: string; bytes: string } {
    const part = line.parse(data);
    if ("picture" in part) return part;
    const entry = upgradeEntry(this.format, part.entry as unknown as JournalEntry);
    if (entry.seq !== ++this.seq) throw new Error("An entry is missing.");
    return { entry };
  }

  end(): void {
    if (this.seq !== this.table.seq) throw new Error("The journal is cut short.");
  }
}
