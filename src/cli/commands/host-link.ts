import { existsSync } from "node:fs";
import { Keys } from "../../server/auth/keys.ts";
import { removeHostKeysFromBackups } from "../../server/storage/backup-contents.ts";
import { databaseFile, explainFolderFault, usualDataFolder } from "../../server/storage/data-folder.ts";
import { Database } from "../../server/storage/database.ts";
import { Unusable } from "../exit.ts";

/** Whoever can read the data folder is the host. The server need not be stopped. */
export async function run({ data = usualDataFolder(), reset }: { data?: string; reset?: boolean }): Promise<void> {
  try {
    const database = existsSync(databaseFile(data)) ? new Database(data) : undefined;
    const origin = database?.setting("origin");
    if (!database || !origin) throw new Unusable(`No server has used ${data}. Name the server's folder with --data.`);
    const keys = new Keys(database);
    if (reset) await keys.resetHost();
    console.log(keys.hostLink(origin));
    database.close();
    // Old host keys are removed from backups too, since a backup restored to another folder would accept them.
    if (reset) await removeHostKeysFromBackups(data);
  } catch (error) {
    throw explainFolderFault(data, error);
  }
}
