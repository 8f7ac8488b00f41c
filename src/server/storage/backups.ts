import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { backupFolder } from "./data-folder.ts";
import type { Database } from "./database.ts";
import { writeWhole } from "./durable.ts";

const interval = 30 * 60_000;
const latestKept = 6;
const daysKept = 14;

/** The date and time as they appear in a file's name, such as `2030-01-31-2015`. */
export function timeStamp(time: Date): string {
  return time.toISOString().slice(0, 16).replace("T", "-").replace(":", "");
}

/** Copies the database, then keeps only the latest few copies and the last one of each recent day of play. */
export async function backUp(database: Database, now = new Date()): Promise<void> {
  const folder = backupFolder(database.folder);
  await writeWhole(join(folder, `${timeStamp(now)}.db`), (path) => database.copyTo(path));

  // A server that was killed while copying leaves a partial file.
  const names = (await readdir(folder)).filter((name) => /^\d{4}-\d\d-\d\d-\d{4}\.db(\.partial)?$/.test(name));
  const whole = names.filter((name) => name.endsWith(".db")).sort();
  const lastOfDay = new Map(whole.map((name) => [name.slice(0, 10), name]));
  const kept = new Set([...whole.slice(-latestKept), ...[...lastOfDay.values()].slice(-daysKept)]);
  await Promise.all(names.filter((name) => !kept.has(name)).map((name) => rm(join(folder, name))));
}

/** Backs up at the start, every half hour in which something changed, and when the returned function is called. */
export function keepBackups(database: Database): () => Promise<void> {
  let copied: number | undefined;
  let running = Promise.resolve();
  const whenChanged = async (): Promise<void> => {
    try {
      const changes = database.get<{ count: number }>("SELECT total_changes() AS count")?.count;
      if (changes === copied) return;
      await backUp(database);
      copied = changes;
    } catch (error) {
      console.error(`No backup could be made in ${backupFolder(database.folder)}: ${(error as Error).message}`);
    }
  };
  const next = (): Promise<void> => {
    running = running.then(whenChanged);
    return running;
  };
  const timer = setInterval(next, interval).unref();
  void next();
  return () => {
    clearInterval(timer);
    return next();
  };
}
