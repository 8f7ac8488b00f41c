import { createHash, randomBytes, randomUUID } from "node:crypto";
import type { Database } from "./database.ts";

/** What a key opens: everything, the right to join a table, or one seat. */
export interface Access {
  kind: "host" | "invite" | "seat";
  table: string;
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

/** A fast hash is enough, since a key is 192 random bits and not a password. */
export function hashOf(key: string): string {
  return createHash("sha256").update(key).digest("base64url");
}

export class Keys {
  constructor(private readonly database: Database) {}

  mint(kind: Access["kind"], table = "", seat = ""): string {
    const key = newKey();
    this.grant(hashOf(key), { kind, table, seat });
    return key;
  }

  grant(hash: string, { kind, table, seat }: Access): void {
    this.database.run("INSERT INTO keys VALUES (?, ?, ?, ?)", hash, kind, table, seat);
  }

  find(key: string): Access | undefined {
    return this.database.get<Access>('SELECT kind, table_id AS "table", seat FROM keys WHERE hash = ?', hashOf(key));
  }

  revoke(kind: Access["kind"], table = "", seat = ""): void {
    this.database.run("DELETE FROM keys WHERE kind = ? AND table_id = ? AND seat = ?", kind, table, seat);
  }

  /** Only hashes are kept, so a link cannot be shown again: each is new, and the earlier ones keep working. */
  hostLink(origin: string): string {
    return `${origin}/#host=${this.mint("host")}`;
  }
}
