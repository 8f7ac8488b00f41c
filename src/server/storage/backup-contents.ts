import { existsSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { codeOf } from "../../files/error-code.ts";
import { idsIn } from "../auth/keys.ts";
import { backupFolder, namesIn } from "./data-folder.ts";
import { Sqlite } from "./sqlite.ts";

/** The tables that a backup, or the export kept of a deleted one, can bring back. */
export async function tablesInBackups(data: string): Promise<Set<string>> {
  const deleted = (await namesIn(backupFolder(data))).filter((name) => name.endsWith(".rulewright"));
  const tables = new Set(deleted.flatMap(idsIn));
  await inEachBackup(data, "SELECT id AS text FROM backup.tables", [], (id) => tables.add(id));
  return tables;
}

/** Every id that a table's state or undo holds in any backup, its pictures' among them. */
export async function idsInBackups(data: string, table: string): Promise<Set<string>> {
  const sql = `SELECT snapshot AS text FROM backup.tables WHERE id = ?
    UNION ALL SELECT entry FROM backup.entries
    WHERE table_id = ? AND seq > (SELECT snapshot ->> 'seq' FROM backup.tables WHERE id = ?)`;
  const ids = new Set<string>();
  await inEachBackup(data, sql, [table, table, table], (text) => {
    for (const id of idsIn(text)) ids.add(id);
  });
  return ids;
}

export function removeHostKeysFromBackups(data: string): Promise<void> {
  return inEachBackup(data, "DELETE FROM backup.keys WHERE kind = 'host' RETURNING hash AS text", [], () => {});
}

/** Runs a statement on each copy of the database, as `backup`, and hands over the column `text` of each row. */
async function inEachBackup(
  data: string,
  sql: string,
  parameters: string[],
  take: (text: string) => void,
): Promise<void> {
  for (const name of await namesIn(backupFolder(data))) {
    await setImmediate();
    const path = join(backupFolder(data), name);
    if (!name.endsWith(".db") || !existsSync(path)) continue;
    // libsql keeps a file open until its statements are collected, unless the file is attached and then detached.
    const connection = new Sqlite(":memory:");
    try {
      connection.prepare("ATTACH ? AS backup").run([path]);
      try {
        for (const row of connection.prepare(sql).iterate(parameters)) take((row as { text: string }).text);
      } finally {
        connection.exec("DETACH backup");
      }
    } catch (error) {
      // A file that is damaged, or is no backup of ours, can restore nothing.
      const isUseless = /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error)) || /no such table/.test(String(error));
      if (!isUseless) throw error;
    } finally {
      connection.close();
    }
  }
}
