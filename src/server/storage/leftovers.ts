import { rm } from "node:fs/promises";
import { join } from "node:path";
import { idsIn } from "../auth/keys.ts";
import type { Services } from "../services.ts";
import { tablesInBackups } from "./backup-contents.ts";
import { backupFolder, namesIn, pictureFolder } from "./data-folder.ts";

/**
 * Removes what a server that was killed left half written, and the pictures of tables that nothing can bring back.
 * It runs before the server listens, since an import that is under way looks just the same.
 */
export async function clearLeftovers({ database: { folder: data }, pictures, store }: Services): Promise<void> {
  const tables = new Set(store.ids());
  const folders = (await namesIn(pictureFolder(data))).filter((name) => idsIn(name)[0] === name);
  const unowned = folders.filter((id) => !tables.has(id));
  const restorable = unowned.length > 0 ? await tablesInBackups(data) : undefined;
  for (const id of unowned) if (!restorable?.has(id)) await pictures.remove(id);

  for (const folder of [backupFolder(data), ...folders.map((id) => join(pictureFolder(data), id))]) {
    const partial = (await namesIn(folder)).filter((name) => /\.partial(-journal)?$/.test(name));
    for (const name of partial) await rm(join(folder, name));
  }
  await store.removeUnfinished();
}
