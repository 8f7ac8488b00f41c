import { join } from "node:path";
import { FORMAT, upgradeEntry, upgradeTable } from "../../table/migrations/upgrade.ts";
import { timeStamp } from "./backups.ts";
import { backupFolder } from "./data-folder.ts";
import type { Database } from "./database.ts";
import { writeWhole } from "./durable.ts";
import { Store } from "./store.ts";

/**
 * Brings the database to the present format, after copying it to the backups. All of it is one transaction, so a server
 * that is killed halfway leaves the database as it was. Only a server that holds the folder's lock may call this.
 */
export async function upgradeDatabase(database: Database): Promise<void> {
  const { format } = database;
  if (format === FORMAT) return;
  const copy = join(backupFolder(database.folder), `format-${format}-${timeStamp(new Date())}.db`);
  await writeWhole(copy, (path) => database.copyTo(path));

  const store = new Store(database);
  database.transaction(() => {
    for (const id of store.ids()) {
      const snapshot = store.snapshot(id);
      store.save(id, upgradeTable(format, snapshot, store.oldestFirst(id, snapshot.seq), Date.now()));
      for (const entry of store.oldestFirst(id)) store.replace(id, upgradeEntry(format, entry));
    }
    database.format = FORMAT;
  });
}
