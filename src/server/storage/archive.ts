import { pipeline, Readable } from "node:stream";
import { createGzip } from "node:zlib";
import { codeOf } from "../../files/error-code.ts";
import { EXPORT_KIND, ExportReader, NEWER_EXPORT, NOT_AN_EXPORT } from "../../table/migrations/export-file.ts";
import { FORMAT } from "../../table/migrations/upgrade.ts";
import type { TableSummary } from "../../table/protocol/api.ts";
import type { JournalEntry } from "../../table/state/journal-entry.ts";
import type { Table } from "../../table/table.ts";
import { newId } from "../auth/keys.ts";
import { breathing } from "../http/rate-limit.ts";
import { asRejection, Rejection } from "../http/rejection.ts";
import type { Pictures } from "../pictures/pictures.ts";
import { fitsInLog, longestLogLine, type Store } from "./store.ts";
import { unpackLines } from "./unpack.ts";

// A table as one file: gzipped JSON lines, holding a head with the snapshot, then each entry, then each picture.

/** Entries are stored as soon as this many characters of them have been read. */
const batch = 1_000_000;
/** The head is written in pieces down to this depth, at which each is one sheet or one step of undo. */
const headDepth = 4;

export class Archive {
  constructor(
    private readonly store: Store,
    private readonly pictures: Pictures,
  ) {}

  /** No key goes with it: the players take their seats back by invite. */
  export(id: string, table: Table): Readable {
    const { store, pictures } = this;
    const { game, source } = store.summary(id);
    const snapshot = table.snapshot();
    const row = (data: object): string => `${JSON.stringify(data)}\n`;
    function* journal(): Generator<string> {
      yield* jsonInPieces({ kind: EXPORT_KIND, format: FORMAT, game, source, snapshot }, headDepth);
      yield "\n";
      for (const entry of store.texts(id, 0, snapshot.seq)) yield `{"entry":${entry}}\n`;
    }
    async function* rows(): AsyncGenerator<string> {
      for await (const some of breathing(journal())) yield some.join("");
      for (const picture of await pictures.list(id)) {
        yield row({ picture, bytes: (await pictures.original(id, picture))?.toString("base64") });
      }
    }
    // A failure destroys the stream that is returned, which is how its reader learns of it.
    return pipeline(Readable.from(rows(), { objectMode: false }), createGzip(), () => {});
  }

  /** Makes a new table, or nothing at all. */
  async import(file: Buffer): Promise<TableSummary> {
    const id = newId();
    try {
      return await this.unpack(id, unpackLines(file));
    } catch (error) {
      // What cannot be removed now is removed at the next start.
      await this.discard(id).catch(asRejection);
      const isOurs = error instanceof Rejection || /^(SQLITE_(?!CONSTRAINT)|E[A-Z]+$)/.test(codeOf(error));
      if (isOurs) throw error;
      throw new Rejection(400, NOT_AN_EXPORT);
    }
  }

  private async unpack(id: string, lines: ReturnType<typeof unpackLines>): Promise<TableSummary> {
    const reader = ExportReader.begin((await lines.next()).value?.data, Date.now());
    if (!reader) throw new Rejection(400, NEWER_EXPORT);

    const entries: JournalEntry[] = [];
    let [unstored, pictureBytes] = [0, 0];
    for await (const { data, length } of lines) {
      const part = reader.read(data);
      if ("picture" in part) {
        const bytes = Buffer.from(part.bytes, "base64");
        pictureBytes += bytes.length;
        await this.pictures.restore(id, part.picture, bytes, pictureBytes);
        continue;
      }
      const { entry } = part;
      if (length > longestLogLine && !fitsInLog(entry)) {
        const limit = longestLogLine.toLocaleString("en-US");
        throw new Rejection(413, `A line of that table's log is longer than the limit of ${limit} characters.`);
      }
      entries.push(entry);
      unstored += length;
      if (unstored < batch) continue;
      this.store.appendAll(id, entries.splice(0));
      unstored = 0;
    }
    reader.end();
    this.store.appendAll(id, entries);
    return this.store.add(id, reader.table, reader.provenance);
  }

  private async discard(id: string): Promise<void> {
    await this.pictures.remove(id);
    await this.store.removeEntries(id);
  }
}

/** The same text as `JSON.stringify` gives, in pieces, so that other tables can be served between them. */
function* jsonInPieces(value: unknown, depth: number): Generator<string> {
  if (depth === 0 || typeof value !== "object" || value === null) {
    yield JSON.stringify(value);
    return;
  }
  const isList = Array.isArray(value);
  const parts = Object.entries(value).filter(([, part]) => part !== undefined);
  yield isList ? "[" : "{";
  for (const [index, [key, part]] of parts.entries()) {
    yield `${index > 0 ? "," : ""}${isList ? "" : `${JSON.stringify(key)}:`}`;
    yield* jsonInPieces(part, depth - 1);
  }
  yield isList ? "]" : "}";
}
