import { readdir } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { codeOf } from "../../files/error-code.ts";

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

export function pictureFolder(folder: string): string {
  return join(folder, "pictures");
}

/** A folder that has not been made yet holds nothing. */
export async function namesIn(folder: string): Promise<string[]> {
  try {
    return await readdir(folder);
  } catch (error) {
    if (codeOf(error) === "ENOENT") return [];
    throw error;
  }
}

/** Says what the host can do about a folder that cannot be written to. Any other error is given back as it is. */
export function explainFolderFault(folder: string, error: unknown): unknown {
  const code = codeOf(error);
  if (code.startsWith("SQLITE_BUSY")) {
    return new Error(`Another program is using ${databaseFile(folder)}. Close it and try again.`);
  }
  if (!/^(SQLITE_(FULL|IOERR|CANTOPEN|READONLY)|ENOSPC|EDQUOT|EFBIG|EROFS|EIO)/.test(code)) return error;
  const cause = /FULL|ENOSPC|EDQUOT/.test(code) ? "is full" : "is full, or cannot be written to";
  return new Error(`The disk that holds ${folder} ${cause}. Free some space, or choose another folder with --data.`);
}
