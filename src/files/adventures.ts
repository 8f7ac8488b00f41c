import { existsSync, readdirSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import type { Outline } from "../table/adventures/outline.ts";
import { OUTLINE_FILE, readOutline } from "../table/adventures/outline.ts";
import { readText } from "./disk.ts";

export interface AdventureFolder {
  /** The folder's name. */
  readonly id: string;
  readonly folder: string;
  /** Or else what is wrong with it. An adventure that is only pages has an empty one. */
  readonly outline: Outline | string;
}

/** The adventures that a game keeps beside its main file. */
export function adventuresOf(mainFile: string): AdventureFolder[] {
  const shelf = join(dirname(mainFile), "adventures");
  const entries = existsSync(shelf) ? readdirSync(shelf, { withFileTypes: true }) : [];
  const ids = entries.filter((it) => it.isDirectory() && !it.name.startsWith(".")).map(({ name }) => name);
  return ids.sort().map((id) => ({ id, folder: join(shelf, id), outline: outlineIn(join(shelf, id)) }));
}

function outlineIn(folder: string): Outline | string {
  try {
    return filesIn(folder).includes(OUTLINE_FILE) ? readOutline(readText(join(folder, OUTLINE_FILE))) : {};
  } catch (error) {
    return (error as Error).message;
  }
}

/** The paths of a folder's files, with forward slashes. Links are left out, since one could lead anywhere. */
export function filesIn(folder: string, top = folder): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith("."))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return filesIn(path, top);
      return entry.isFile() ? relative(top, path).replaceAll(sep, "/") : [];
    })
    .sort();
}
