import { strFromU8, strToU8 } from "fflate";
import {
  EXPORT_KIND,
  ExportReader,
  LONGEST_LINE,
  MOST_TIMES,
  NOT_AN_EXPORT,
} from "../../../table/migrations/export-file.ts";
import { FORMAT } from "../../../table/migrations/upgrade.ts";
import type { TableSummary } from "../../../table/protocol/api.ts";
import type { JournalEntry } from "../../../table/state/journal-entry.ts";
import type { PageRoom } from "./page-room.ts";
import { pageId } from "./page-room.ts";
import { typeOf } from "./pictures.ts";
import { Refused } from "./refused.ts";
import type { KeptPicture, Shelf } from "./shelf.ts";

/** A page holds an import in memory until it is stored. */
const MOST_UNPACKED = 512 * 2 ** 20;

export async function exportTable({ id, table, kept, provenance }: PageRoom, shelf: Shelf): Promise<Blob> {
  const row = (data: object): Blob => new Blob([JSON.stringify(data), "\n"]);
  const rows = [
    row({ kind: EXPORT_KIND, format: FORMAT, ...provenance, snapshot: table.snapshot() }),
    new Blob(kept.entries.map((entry) => `${JSON.stringify({ entry })}\n`)),
  ];
  for (const picture of await shelf.pictureIds(id)) {
    const found = await shelf.picture(id, picture);
    if (found) rows.push(row({ picture, bytes: btoa(strFromU8(new Uint8Array(found.bytes), true)) }));
  }
  return new Response(new Blob(rows).stream().pipeThrough(new CompressionStream("gzip"))).blob();
}

/** Makes a new table, or nothing at all. */
export async function importTable(file: Blob, shelf: Shelf): Promise<TableSummary> {
  const entries: JournalEntry[] = [];
  const pictures = new Map<string, KeptPicture>();
  let reader: ExportReader | undefined;
  try {
    for await (const line of linesOf(file)) {
      const data: unknown = JSON.parse(line);
      const part = reader?.read(data);
      reader ??= ExportReader.begin(data, Date.now());
      if (!reader)
        throw new Refused(400, "That table was exported by a newer Rulewright than this site was published with.");
      if (part && "entry" in part) entries.push(part.entry);
      if (!part || "entry" in part) continue;
      const bytes = Uint8Array.from(strToU8(atob(part.bytes), true)).buffer;
      pictures.set(part.picture, { bytes, type: typeOf(bytes) ?? "application/octet-stream" });
    }
    if (!reader) throw new Error("The file is empty.");
    reader.end();
  } catch (error) {
    throw error instanceof Refused ? error : new Refused(400, NOT_AN_EXPORT);
  }
  return shelf.add(pageId(), reader.table, reader.provenance, entries, pictures);
}

async function* linesOf(file: Blob): AsyncGenerator<string> {
  const text = file
    .stream()
    .pipeThrough(new DecompressionStream("gzip"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  const limit = Math.min(MOST_UNPACKED, LONGEST_LINE + file.size * MOST_TIMES);
  let [rest, size] = ["", 0];
  for (let chunk = await text.read(); !chunk.done; chunk = await text.read()) {
    size += chunk.value.length;
    const [first, ...others] = chunk.value.split("\n");
    rest += first;
    if (size > limit || rest.length > LONGEST_LINE) {
      const [most, what] = size > limit ? [limit, "in all"] : [LONGEST_LINE, "in one line"];
      throw new Refused(
        413,
        `That file unpacks to more than the limit of ${Math.round(most / 2 ** 20)} MB ${what}, so it was not imported.`,
      );
    }
    for (const next of others) {
      yield rest;
      rest = next;
    }
  }
}
