import { createHash, randomBytes, randomUUID } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Database } from "../storage/database.ts";
import { writeWhole } from "../storage/durable.ts";

/** What a key opens: everything, the right to join a table, or one seat. */
export interface Access {
  kind: "host" | "invite" | "seat";
  table: string;
  /** For a host's key, the `hostEra` in which it was made. */
  seat: string;
}

export function newKey(): string {
  return randomBytes(24).toString("base64url");
}

/** Cut from a UUID, since Node draws those in bulk. */
export function newId(): string {
  const uuid = randomUUID();
  return uuid.slice(0, 8) + uuid.slice(-8);
}

/** All that looks like one of `newId`'s in a text. */
export function idsIn(text: string): string[] {
  return text.match(/\b[0-9a-f]{16}\b/g) ?? [];
}

/** A short hash of any text, which is safe to use in a file name. */
export function fileSafe(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

/** A fast hash is enough, since a key is 192 random bits and not a password. */
export function hashOf(key: string): string {
  return createHash("sha256").update(key).digest("base64url");
}

export class Keys {
  constructor(private readonly database: Database) {}

  /**
   * Changes each time the host's keys are reset, and is undefined before the first. It is kept in a file of its own, so
   * that restoring an older database does not bring an older key back.
   */
  get hostEra(): string | undefined {
    return existsSync(this.eraFile) ? readFileSync(this.eraFile, "utf8") : undefined;
  }

  async resetHost(): Promise<void> {
    this.database.run("DELETE FROM keys WHERE kind = 'host'");
    await writeWhole(this.eraFile, (path) => writeFile(path, newId()));
  }

  mint(kind: Access["kind"], table = "", seat = kind === "host" ? (this.hostEra ?? "") : ""): string {
    const key = newKey();
    this.grant(hashOf(key), { kind, table, seat });
    return key;
  }

  grant(hash: string, { kind, table, seat }: Access): void {
    this.database.run("INSERT INTO keys VALUES (?, ?, ?, ?)", hash, kind, table, seat);
  }

  find(key: string): Access | undefined {
    const sql = 'SELECT kind, table_id AS "table", seat FROM keys WHERE hash = ?';
    const access = this.database.get<Access>(sql, hashOf(key));
    const wasReset = access?.kind === "host" && access.seat !== (this.hostEra ?? access.seat);
    return wasReset ? undefined : access;
  }

  revoke(kind: "invite" | "seat", table: string, seat = ""): void {
    this.database.run("DELETE FROM keys WHERE kind = ? AND table_id = ? AND seat = ?", kind, table, seat);
  }

  /** Only hashes are kept, so a link cannot be shown again: each is new, and the earlier ones keep working. */
  hostLink(origin: string): string {
    return `${origin}/#host=${this.mint("host")}`;
  }

  private get eraFile(): string {
    return join(this.database.folder, "host-reset");
  }
}
