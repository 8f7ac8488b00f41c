import { homedir } from "node:os";
import { join } from "node:path";

/** Where this platform keeps a program's data. */
export function usualDataFolder(platform = process.platform, env = process.env, home = homedir()): string {
  if (platform === "win32") return join(env.LOCALAPPDATA || join(home, "AppData", "Local"), "Rulewright");
  if (platform === "darwin") return join(home, "Library", "Application Support", "Rulewright");
  return join(env.XDG_DATA_HOME || join(home, ".local", "share"), "rulewright");
}

export function databaseFile(folder: string): string {
  return join(folder, "rulewright.db");
}

export function backupFolder(folder: string): string {
  return join(folder, "backups");
}
