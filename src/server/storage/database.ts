import { existsSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type Libsql from "libsql";
import { codeOf } from "../../files/error-code.ts";
import { FORMAT } from "../../table/migrations/upgrade.ts";
import { backupFolder, databaseFile } from "./data-folder.ts";
import { AsyncSqlite, Sqlite } from "./sqlite.ts";

const applicationId = 0x52756c65;
const writesPerCheckpoint = 400;
/** A larger write counts as several. */
const charactersPerWrite = 40_000;

/** On macOS, only `fullfsync` gets a write past the drive's own cache. */
const durably = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON";

const schema = `
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE games (hash TEXT PRIMARY KEY, doc TEXT NOT NULL);
  CREATE TABLE tables (id TEXT PRIMARY KEY, game TEXT NOT NULL, summary TEXT NOT NULL, snapshot TEXT NOT NULL);
  CREATE TABLE entries (
    table_id TEXT NOT NULL, seq INTEGER NOT NULL, id TEXT NOT NULL, time INTEGER NOT NULL,
    command TEXT, created TEXT, entry TEXT NOT NULL,
    UNIQUE (table_id, seq), UNIQUE (table_id, id), UNIQUE (table_id, command));
  CREATE TABLE keys (hash TEXT PRIMARY KEY, kind TEXT NOT NULL, table_id TEXT NOT NULL, seat TEXT NOT NULL);
  CREATE TABLE drafts (id TEXT PRIMARY KEY, revision INTEGER NOT NULL, name TEXT NOT NULL, files TEXT NOT NULL);
  PRAGMA application_id = ${applicationId};
  PRAGMA user_version = ${FORMAT};`;

type Parameter = string | number | null;

/** The database of one data folder. A write has reached the disk by the time its call returns. */
export class Database {
  private readonly connection: Libsql.Database;
  private readonly statements = new Map<string, Libsql.Statement>();
  /** Since the last checkpoint. */
  private writes = 0;
  /** Not the connection's `inTransaction`, which stays true after a rollback that failed. */
  private isWorking = false;
  private checkpointing: Promise<void> | undefined = undefined;

  /** Throws, having changed nothing, if the file is damaged, another program's, or from a newer Rulewright. */
  constructor(readonly folder: string) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const file = databaseFile(folder);
    if (existsSync(file) && statSync(file).size === 0 && existsSync(backupFolder(folder))) throw this.damaged();
    this.connection = new Sqlite(file);
    try {
      this.connection.exec("PRAGMA busy_timeout = 2000");
      const fresh = this.inspect();
      this.connection.exec(`${durably}; PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 0`);
      if (fresh) this.transaction(() => this.connection.exec(schema));
    } catch (error) {
      this.close();
      throw /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error)) ? this.damaged() : error;
    }
  }

  /**
   * Always in a transaction. libsql does not reset a statement that fails as busy, and while that one is open no later
   * write commits, though each reports success. With the lock taken first, only BEGIN can be busy, and it is not kept.
   */
  run(sql: string, ...parameters: Parameter[]): number {
    if (!this.isWorking) return this.transaction(() => this.run(sql, ...parameters));
    const { changes } = this.statement(sql).run(parameters);
    if (changes === 0) return 0;
    const size = parameters.reduce<number>((sum, each) => sum + (typeof each === "string" ? each.length : 0), 0);
    this.writes += 1 + Math.floor(size / charactersPerWrite);
    return changes;
  }

  get<Row>(sql: string, ...parameters: Parameter[]): Row | undefined {
    return this.statement(sql).get(parameters) as Row | undefined;
  }

  all<Row>(sql: string, ...parameters: Parameter[]): Row[] {
    return this.statement(sql).all(parameters) as Row[];
  }

  /** Inside another transaction, the work is part of that one. */
  transaction<Result>(work: () => Result): Result {
    if (this.isWorking) return work();
    this.rollBack();
    this.connection.exec("BEGIN IMMEDIATE");
    this.isWorking = true;
    try {
      const result = work();
      this.connection.exec("COMMIT");
      this.catchUpIfDue();
      return result;
    } finally {
      this.isWorking = false;
      this.rollBack();
    }
  }

  get format(): number {
    return this.all<{ user_version: number }>("PRAGMA user_version")[0]?.user_version ?? 0;
  }

  set format(format: number) {
    this.transaction(() => this.connection.exec(`PRAGMA user_version = ${format}`));
  }

  setting(name: string): string | undefined {
    return this.get<{ value: string }>("SELECT value FROM settings WHERE name = ?", name)?.value;
  }

  set(name: string, value: string): void {
    this.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value);
  }

  copyTo(path: string): Promise<void> {
    return this.inBackground(`VACUUM INTO '${path.replaceAll("'", "''")}'`);
  }

  /** Leaves everything in the main file, for whoever copies just that one. */
  async checkpoint(): Promise<void> {
    await this.checkpointing;
    this.connection.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  }

  close(): void {
    this.statements.clear();
    this.connection.close();
  }

  /** SQLite has already rolled back by itself after some errors, a full disk among them. */
  private rollBack(): void {
    if (this.connection.inTransaction) this.connection.exec("ROLLBACK");
  }

  /**
   * Before 3.51.3, SQLite can lose commits if a write resets the log just as another connection starts a checkpoint
   * (its "WAL-reset bug"). Only a log that has all been checkpointed can be reset. So there is one checkpoint at a
   * time, none of them SQLite's own, and each starts straight after a commit.
   */
  private catchUpIfDue(): void {
    if (this.writes >= writesPerCheckpoint) this.checkpointing ??= this.catchUp();
  }

  /**
   * SQLite's own checkpoint would hold up every table for tens of milliseconds. So another thread does the bulk, and
   * this one only what was written meanwhile, after which the log can start over.
   */
  private async catchUp(): Promise<void> {
    try {
      await this.inBackground("PRAGMA wal_checkpoint(PASSIVE)").finally(() =>
        this.connection.exec("PRAGMA wal_checkpoint(PASSIVE)"),
      );
    } catch {
      // A failed checkpoint loses nothing: the data is still in the WAL, and the next write reports a full disk.
    }
    this.writes = 0;
    this.checkpointing = undefined;
  }

  /** Runs on another thread, so that play goes on meanwhile. */
  private async inBackground(sql: string): Promise<void> {
    const other = new AsyncSqlite(databaseFile(this.folder), {});
    try {
      await other.exec(`PRAGMA busy_timeout = 2000; ${durably}; ${sql}`);
    } finally {
      other.close();
    }
  }

  private statement(sql: string): Libsql.Statement {
    const statement = this.statements.get(sql) ?? this.connection.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  /** Whether the file is still empty. */
  private inspect(): boolean {
    const first = (sql: string): unknown => (this.connection.prepare(sql).raw().get() as unknown[])[0];
    if (first("SELECT count(*) FROM sqlite_schema") === 0) return true;
    if (first("PRAGMA application_id") !== applicationId) throw this.unusable("is not a Rulewright database");
    const found = Number(first("PRAGMA user_version"));
    if (found > FORMAT) {
      throw this.unusable(`has format ${found}, from a newer Rulewright than this one`, "Update Rulewright to use it.");
    }
    if (first("PRAGMA quick_check(1)") !== "ok") throw this.damaged();
    return false;
  }

  private damaged(): Error {
    const advice = `Move it and its -wal file away, and give its name to a copy from ${backupFolder(this.folder)}.`;
    return this.unusable("is damaged", advice);
  }

  private unusable(fault: string, advice = "Choose another folder with --data."): Error {
    return new Error(`${databaseFile(this.folder)} ${fault}, and was left as it is. ${advice}`);
  }
}

/** Claims a data folder until the returned function is called. The system frees the lock if the process dies. */
export function lockFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const lock = new Sqlite(join(folder, "server.lock"));
  try {
    lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (error) {
    lock.close();
    if (codeOf(error) !== "SQLITE_BUSY") throw error;
    throw new Error(
      `Another Rulewright server is already using ${folder}. ` +
        "Get its link with `rulewright host-link`, stop it, or choose another folder with --data.",
    );
  }
  return () => lock.close();
}
