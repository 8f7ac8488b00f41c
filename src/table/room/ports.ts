// What a room needs from whatever hosts it.

import type { InSteps } from "../../game/load/in-steps.ts";
import type { TableEnv } from "../env.ts";
import type { Viewer } from "../log/log.ts";
import type { Claim } from "../protocol/api.ts";
import type { TileOrder } from "../scenes/tiles.ts";
import type { JournalEntry } from "../state/journal-entry.ts";
import type { Table } from "../table.ts";

/** The command behind an entry, kept so that a repeat of it gets the same reply. */
export interface Receipt {
  readonly command: string;
  readonly created: readonly string[];
}

/** Where one table's entries are kept. */
export interface Journal {
  /**
   * Keeps an entry for good, or throws and keeps nothing. `table` has not taken the entry yet.
   * What `alongside` writes is kept if and only if the entry is.
   */
  append(table: Table, entry: JournalEntry, receipt: Receipt, alongside?: () => void): void;
  /** What a command created, if it has happened before. */
  createdBy(command: string): readonly string[] | undefined;
  newestFirst(last: number): Iterable<JournalEntry>;
  /** Keeps the table as it stands, so that opening it need not read the entries so far. */
  saveSnapshot(table: Table): void;
}

/** One device's end of a connection. */
export interface Peer {
  send(message: object): void;
  close(code: number, reason: string): void;
}

export interface Host {
  /** The time, dice and ids for one command. */
  env(): TableEnv;
  /** Those who are waiting to be let back into their seats. */
  claims(): Claim[];
  /** Does long work, and serves other rooms between its steps. */
  inBackground(work: InSteps<void>): Promise<void>;
  /** A tile of one of the table's pictures, as a WebP file. There is none beyond the picture's edge. */
  tile(order: TileOrder): Promise<Uint8Array | undefined>;
  /** Takes note of an error, and gives a sentence about it that is fit to show. */
  explain(error: unknown): string;
}

/** Someone at a table. The host sits in the GM's seat by their own key, which no table can revoke. */
export interface Guest extends Viewer {
  readonly isHost: boolean;
}
