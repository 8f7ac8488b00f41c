import { join } from "node:path";
import type { AdventureFolder } from "../files/adventures.ts";
import { filesIn } from "../files/adventures.ts";
import { readBytes, readText } from "../files/disk.ts";
import type { Doc } from "../game/document/doc.ts";
import { withAdventure } from "../table/adventures/open.ts";
import type { Outline } from "../table/adventures/outline.ts";
import type { TextFile } from "../table/pages/files.ts";
import { isMarkdown, isPicture } from "../table/pages/files.ts";
import { largestPicture } from "../table/protocol/api.ts";
import { Table } from "../table/table.ts";
import { liveEnv } from "./hosted-room.ts";
import { Rejection } from "./http/rejection.ts";
import { uprightWidth } from "./pictures/codec.ts";

/**
 * Sets up an adventure at a table that is not stored yet, and gives what it read too. `keep` stores a picture and gives
 * its id. If this throws, the caller removes those that were stored.
 */
export async function setUpAdventure(
  empty: Table,
  { id, folder, outline }: AdventureFolder,
  keep: (bytes: Buffer, path: string) => Promise<string>,
): Promise<{ table: Table; outline: Outline; pages: TextFile[] }> {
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
      stored.set(path, { id: await keep(bytes, path), width: await uprightWidth(bytes) });
    } catch (error) {
      throw faulty(`${path}: ${(error as Error).message}`);
    }
  }
  const table = withAdventure(empty, { outline, pages, pictures: stored }, liveEnv());
  if (typeof table === "string") throw faulty(table);
  return { table, outline, pages };
}

/** A table that is never stored, at which an adventure is set up to find its mistakes. */
export function trialTable(doc: Doc, { id }: AdventureFolder): Table {
  const table = Table.create({ name: id, doc, options: {}, gm: { id: "gm", name: "GM" }, adventure: true }, liveEnv());
  if (!(table instanceof Table)) throw new Rejection(422, table.reason);
  return table;
}
