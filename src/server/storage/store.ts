import { setImmediate } from "node:timers/promises";
import { version } from "../../files/package.ts";
import { memo } from "../../table/memo.ts";
import type { Provenance } from "../../table/migrations/export-file.ts";
import type { TableSummary } from "../../table/protocol/api.ts";
import type { Receipt } from "../../table/room/ports.ts";
import type { JournalEntry } from "../../table/state/journal-entry.ts";
import { patched } from "../../table/state/patch.ts";
import type { ById, Rules } from "../../table/state/state.ts";
import { Table } from "../../table/table.ts";
import type { Snapshot } from "../../table/transaction.ts";
import type { Look } from "../../table/visibility/visible-condition.ts";
import { looksOf, recallLooks } from "../../table/visibility/visible-condition.ts";
import { hashOf } from "../auth/keys.ts";
import { Rejection } from "../http/rejection.ts";
import type { Database } from "./database.ts";

interface EntryRow {
  seq: number;
  /** Null for a large one. */
  entry: string | null;
}

const chunk = 64;
const removedAtOnce = 500;
/** An entry of more bytes than this is read by itself, so that a chunk of them cannot fill the memory. */
const largeEntry = 100_000;
/** Characters in an entry, apart from its changes. No command comes near it. */
export const longestLogLine = 4_000_000;

export function fitsInLog({ changes: _, ...line }: JournalEntry): boolean {
  return JSON.stringify(line).length <= longestLogLine;
}

const hashOfGame = memo(({ doc }: Rules) => hashOf(doc));

interface StoredSnapshot extends Snapshot {
  /** It only saves time. Another version of Rulewright might work it out differently, and so ignores it. */
  readonly workedOut?: { readonly version: string; readonly looks: ById<Look> };
}

/** Tables on disk: each is a snapshot and a journal, of which opening reads only what follows the snapshot. */
export class Store {
  constructor(private readonly database: Database) {}

  /** Whatever the work writes, to tables or to keys, is kept together or not at all. */
  atomically<Result>(work: () => Result): Result {
    return this.database.transaction(work);
  }

  /** Stores a new table. */
  add(id: string, table: Table, provenance: Provenance): TableSummary {
    return this.atomically(() => {
      this.save(id, table, provenance);
      return this.summary(id);
    });
  }

  /** The game is most of a snapshot's size and seldom changes, so it is kept apart, once for all who play it. */
  save(id: string, table: Table, provenance: Provenance = this.summary(id)): void {
    const snapshot = table.snapshot();
    const { rules } = snapshot.state;
    const game = hashOfGame(rules);
    const stored: StoredSnapshot = { ...withDoc(snapshot, ""), workedOut: { version, looks: looksOf(snapshot.state) } };
    const row = [id, game, summaryText(table, provenance), JSON.stringify(stored)];
    this.database.transaction(() => {
      const known = this.database.get("SELECT 1 FROM games WHERE hash = ?", game);
      if (!known) this.database.run("INSERT INTO games VALUES (?, ?)", game, rules.doc);
      this.database.run("INSERT OR REPLACE INTO tables VALUES (?, ?, ?, ?)", ...row);
      if (!known) this.forgetUnplayedGames();
    });
  }

  open(id: string): Table {
    const { workedOut, ...snapshot } = this.snapshot(id);
    if (workedOut?.version === version) recallLooks(snapshot.state, workedOut.looks);
    return Table.restore(snapshot, this.oldestFirst(id, snapshot.seq));
  }

  snapshot(id: string): StoredSnapshot {
    const sql = "SELECT snapshot, doc FROM tables JOIN games ON game = hash WHERE id = ?";
    const row = this.database.get<{ snapshot: string; doc: string }>(sql, id);
    if (!row) throw noSuchTable();
    return withDoc(JSON.parse(row.snapshot), row.doc);
  }

  ids(): string[] {
    return this.database.all<{ id: string }>("SELECT id FROM tables").map(({ id }) => id);
  }

  /** Latest first. */
  summaries(): TableSummary[] {
    return this.ids()
      .map((id) => this.summary(id))
      .sort((a, b) => b.updated - a.updated);
  }

  summary(id: string): TableSummary {
    const sql = `SELECT summary, (SELECT time FROM entries WHERE table_id = tables.id ORDER BY seq DESC LIMIT 1) AS time
      FROM tables WHERE id = ?`;
    const row = this.database.get<{ summary: string; time: number | null }>(sql, id);
    if (!row) throw noSuchTable();
    return { id, ...JSON.parse(row.summary), ...(row.time !== null && { updated: row.time }) };
  }

  /** The table is gone at once. `removeEntries` then frees the room that its journal takes. */
  remove(id: string): void {
    this.database.transaction(() => {
      this.database.run("DELETE FROM keys WHERE table_id = ?", id);
      this.database.run("DELETE FROM tables WHERE id = ?", id);
      this.forgetUnplayedGames();
    });
  }

  /** Deletes entries in batches, so that other tables play on. Entry 1 goes last: `removeUnfinished` looks for it. */
  async removeEntries(id: string): Promise<void> {
    const sql = `DELETE FROM entries WHERE rowid IN
      (SELECT rowid FROM entries WHERE table_id = ? ORDER BY seq DESC LIMIT ${removedAtOnce})`;
    while (this.database.run(sql, id) === removedAtOnce) await setImmediate();
  }

  /** An import or a delete that was cut off leaves entries of no table. */
  async removeUnfinished(): Promise<void> {
    const sql = "SELECT DISTINCT table_id AS id FROM entries WHERE seq = 1 AND table_id NOT IN (SELECT id FROM tables)";
    for (const { id } of this.database.all<{ id: string }>(sql)) await this.removeEntries(id);
  }

  append(id: string, entry: JournalEntry, receipt?: Receipt): void {
    const sent = receipt ? [receipt.command, JSON.stringify(receipt.created)] : [null, null];
    const row = [id, entry.seq, entry.id, entry.at, ...sent, JSON.stringify(entry)];
    this.database.run("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?)", ...row);
  }

  replace(id: string, entry: JournalEntry): void {
    this.database.run(
      "UPDATE entries SET entry = ? WHERE table_id = ? AND seq = ?",
      JSON.stringify(entry),
      id,
      entry.seq,
    );
  }

  appendAll(id: string, entries: readonly JournalEntry[]): void {
    this.database.transaction(() => {
      for (const entry of entries) this.append(id, entry);
    });
  }

  /** What a command created, if it has happened before. */
  createdBy(id: string, command: string): string[] | undefined {
    const sql = "SELECT created FROM entries WHERE table_id = ? AND command = ?";
    const row = this.database.get<{ created: string }>(sql, id, command);
    return row && JSON.parse(row.created);
  }

  seqOf(id: string, entry: string): number | undefined {
    return this.database.get<{ seq: number }>("SELECT seq FROM entries WHERE table_id = ? AND id = ?", id, entry)?.seq;
  }

  /** The entries after one seq, up to and including another. They are read as they are asked for. */
  *oldestFirst(id: string, after = 0, last = Number.MAX_SAFE_INTEGER): Generator<JournalEntry> {
    for (const text of this.texts(id, after, last)) yield JSON.parse(text);
  }

  /** The same entries as JSON. */
  *texts(id: string, after: number, last: number): Generator<string> {
    for (let seq = after; ; seq += chunk) {
      const rows = this.between(id, seq, Math.min(seq + chunk, last));
      if (rows.length === 0) return;
      for (const row of rows) yield this.textOf(id, row);
    }
  }

  /** For pages of the log, which hold many lines at once and so leave out any that is past the limit. */
  *newestFirst(id: string, last: number): Generator<JournalEntry> {
    for (let seq = last; seq > 0; seq -= chunk) {
      for (const row of this.between(id, seq - chunk, seq).reverse()) {
        const entry: JournalEntry = JSON.parse(this.textOf(id, row));
        if (row.entry !== null || fitsInLog(entry)) yield entry;
      }
    }
  }

  private forgetUnplayedGames(): void {
    this.database.run("DELETE FROM games WHERE hash NOT IN (SELECT game FROM tables)");
  }

  private between(id: string, after: number, last: number): EntryRow[] {
    const sql = `SELECT seq, iif(octet_length(entry) <= ${largeEntry}, entry, NULL) AS entry FROM entries
      WHERE table_id = ? AND seq > ? AND seq <= ? ORDER BY seq`;
    return this.database.all<EntryRow>(sql, id, after, last);
  }

  private textOf(id: string, { seq, entry }: EntryRow): string {
    const sql = "SELECT entry FROM entries WHERE table_id = ? AND seq = ?";
    const text = entry ?? this.database.get<EntryRow>(sql, id, seq)?.entry;
    if (!text) throw noSuchTable();
    return text;
  }
}

function withDoc(snapshot: Snapshot, doc: string): Snapshot {
  return { ...snapshot, state: patched(snapshot.state, [{ path: ["rules", "doc"], value: doc }]) };
}

function summaryText({ state }: Table, { game, source }: Provenance): string {
  const players = Object.values(state.seats).flatMap(({ role, name }) => (role === "player" ? name : []));
  return JSON.stringify({ name: state.name, game, source, players, updated: Date.now() });
}

function noSuchTable(): Rejection {
  return new Rejection(404, "There is no such table. It may have been deleted.");
}
