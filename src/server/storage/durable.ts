import { mkdir, open, rename, rm } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { codeOf } from "../../files/error-code.ts";

/** Makes a file appear whole or not at all, and outlast a power cut. `write` fills the temporary path that it is given. */
export async function writeWhole(path: string, write: (temporary: string) => Promise<void>): Promise<void> {
  const temporary = `${path}.partial`;
  await makeFolder(resolve(dirname(path)));
  await rm(temporary, { force: true });
  try {
    await write(temporary);
    await sync(temporary, "r+");
    await rename(temporary, path);
  } catch (error) {
    await rm(temporary, { force: true });
    throw error;
  }
  await syncFolder(dirname(path));
}

async function makeFolder(folder: string): Promise<void> {
  const first = await mkdir(folder, { recursive: true });
  if (first === undefined) return;
  for (let made = folder; made.length >= first.length; made = dirname(made)) await syncFolder(dirname(made));
}

/** A file's name is on the disk only once its folder is. Windows, and file systems that say EINVAL, cannot sync one. */
async function syncFolder(folder: string): Promise<void> {
  if (process.platform === "win32") return;
  await sync(folder, "r").catch((error) => {
    if (codeOf(error) !== "EINVAL") throw error;
  });
}

async function sync(path: string, mode: string): Promise<void> {
  const file = await open(path, mode);
  await file.sync().finally(() => file.close());
}
