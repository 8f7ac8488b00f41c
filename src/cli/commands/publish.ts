import { existsSync, lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { adventuresOf } from "../../files/adventures.ts";
import { diskReader } from "../../files/disk.ts";
import { loadGame } from "../../game/load/read.ts";
import { Rejection } from "../../server/http/rejection.ts";
import { siteFiles } from "../../server/publishing/site.ts";
import { Unusable, usable } from "../exit.ts";

/** Lists what a publication wrote, by which the next one knows the folder, and which of its files to replace. */
const RECORD = ".rulewright-site.json";

export async function run(name: string, folder: string, { players = false }): Promise<void> {
  const game = usable(loadGame(name, diskReader));
  const earlier = earlierFiles(folder);
  const files = await siteFiles(game, adventuresOf(diskReader.locate(name, undefined)), players).catch((error) => {
    throw error instanceof Rejection ? new Unusable([error.message, ...(error.problems ?? [])].join("\n")) : error;
  });
  for (const path of [...earlier, ...files.keys(), RECORD]) {
    const isLinked = [path, dirname(path)].some(
      (part) => part !== "." && lstatSync(join(folder, part), { throwIfNoEntry: false })?.isSymbolicLink(),
    );
    if (isLinked || (path !== RECORD && !earlier.includes(path) && existsSync(join(folder, path))))
      throw new Unusable(`${join(folder, path)} was not written by an earlier publication. Nothing has been changed.`);
  }

  const record = (paths: readonly string[]): void =>
    writeFileSync(join(folder, RECORD), JSON.stringify({ files: paths }));
  mkdirSync(folder, { recursive: true });
  // Recorded first, so that a run that is cut short leaves a folder that the next one will take.
  record([...new Set([...earlier, ...files.keys()])]);
  for (const [path, content] of files) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  for (const path of earlier) if (!files.has(path)) rmSync(join(folder, path), { force: true });
  record([...files.keys()]);

  console.log(`${game.name} is published in ${folder}. Put that folder on any static host.`);
  if (!players) console.log("It holds the GM's creatures and adventures. With --players it holds none.");
}

function earlierFiles(folder: string): string[] {
  const found = statSync(folder, { throwIfNoEntry: false });
  if (found && !found.isDirectory()) throw new Unusable(`${folder} is a file, not a folder.`);
  if (!found || readdirSync(folder).length === 0) return [];
  try {
    const { files } = JSON.parse(readFileSync(join(folder, RECORD), "utf8"));
    return z.array(z.string().regex(/^((assets|rulebook)\/)?\.?[\w-][\w.-]*$/)).parse(files);
  } catch {
    throw new Unusable(`${folder} is not empty, and holds no earlier publication. It has been left as it is.`);
  }
}
