import { join } from "node:path";
import type { AdventureFolder } from "../files/adventures.ts";
import { filesIn } from "../files/adventures.ts";
import { readBytes, readText } from "../files/disk.ts";
import { withAdventure } from "../table/adventures/open.ts";
import { OUTLINE_FILE } from "../table/adventures/outline.ts";
import { asPrepared, mapPictures, outlineText } from "../table/adventures/save.ts";
import type { TextFile } from "../table/pages/files.ts";
import { isMarkdown, isPicture, safeName } from "../table/pages/files.ts";
import { largestPicture } from "../table/protocol/api.ts";
import type { Table } from "../table/table.ts";
import { liveEnv } from "./hosted-room.ts";
import { Rejection } from "./http/rejection.ts";
import { uprightWidth } from "./pictures/codec.ts";
import type { Pictures } from "./pictures/pictures.ts";
import type { ZipEntry } from "./storage/journal-files.ts";
import { journalFiles } from "./storage/journal-files.ts";

/** Sets up an adventure at a table that is not stored yet. If it throws, the caller removes the table's pictures. */
export async function openAdventure(
  pictures: Pictures,
  room: { id: string; table: Table },
  { id, folder, outline }: AdventureFolder,
): Promise<Table> {
  const faulty = (problem: string): Rejection =>
    new Rejection(422, `The adventure ${id} has a mistake to mend first.`, [problem]);
  if (typeof outline === "string") throw faulty(outline);
  const paths = filesIn(folder);
  const pages: TextFile[] = [];
  const stored = new Map<string, { id: string; width: number }>();
  for (const path of paths) {
    try {
      if (isMarkdown(path)) pages.push({ path, text: readText(join(folder, path)) });
      if (!isPicture(path)) continue;
      const bytes = readBytes(join(folder, path), largestPicture);
      const picture = await pictures.add(room, room.table.gm, bytes);
      stored.set(path, { id: picture.id, width: await uprightWidth(bytes) });
    } catch (error) {
      throw faulty(`${path}: ${(error as Error).message}`);
    }
  }
  const table = withAdventure(room.table, { outline, pages, pictures: stored }, liveEnv());
  if (typeof table === "string") throw faulty(table);
  return table;
}

/** The files of a table as an adventure, in a folder that is named for it. */
export async function* adventureFiles(pictures: Pictures, id: string, table: Table): AsyncGenerator<ZipEntry> {
  const state = asPrepared(table.state);
  const files = (pathOf: (id: string) => string | undefined): TextFile[] => [
    { path: OUTLINE_FILE, text: outlineText(state, pathOf) },
  ];
  const all = journalFiles(pictures, id, state, { id: table.gm, role: "gm" }, { ids: mapPictures(state), files });
  for await (const [path, content] of all) yield [`${safeName(state.name)}/${path}`, content];
}
