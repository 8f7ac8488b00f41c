import { pipeline, Readable } from "node:stream";
import { createGunzip, createGzip } from "node:zlib";
import { z } from "zod";
import type { Entry } from "../table/entry.ts";
import { type Snapshot, Table } from "../table/table.ts";
import { newId } from "./keys.ts";
import { breathing } from "./pace.ts";
import type { Pictures } from "./pictures.ts";
import { codeOf, Rejection } from "./rejection.ts";
import type { Store } from "./store.ts";

// A table as one file: gzipped JSON lines, holding a head with the snapshot, then each entry, then each picture.

const kind = "rulewright-table";
const format = 1;
const longestLine = 64 * 2 ** 20;
const batch = 1000;

const stamp = z.object({ kind: z.literal(kind), format: z.int() });
const head = z.object({ game: z.string(), source: z.string(), snapshot: z.custom<Snapshot>() });
const list = z.array(z.looseObject({}));
const line = z.union([
  z.object({ entry: z.looseObject({ seq: z.int(), id: z.string(), at: z.number(), notes: list, changes: list }) }),
  z.object({ picture: z.string(), bytes: z.string() }),
]);

export class Archive {
  constructor(
    private readonly store: Store,
    private readonly pictures: Pictures,
  ) {}

  /** No key goes with it: the players take their seats back by invite. */
  export(id: string, table: Table): Readable {
    const { store, pictures } = this;
    const { game, source } = store.summary(id);
    const start = { kind, format, game, source, snapshot: table.snapshot() };
    const entries = store.oldestFirst(id, 0, table.seq);
    const row = (data: object): string => `${JSON.stringify(data)}\n`;
    async function* rows(): AsyncGenerator<string> {
      yield row(start);
      for await (const some of breathing(entries)) yield some.map((entry) => row({ entry })).join("");
      for (const picture of await pictures.list(id)) {
        yield row({ picture, bytes: (await pictures.read(id, picture))?.toString("base64") });
      }
    }
    // A failure destroys the stream that is returned, which is how its reader learns of it.
    return pipeline(Readable.from(rows(), { objectMode: false }), createGzip(), () => {});
  }

  /** Makes a new table, or nothing at all. */
  async import(file: Buffer): Promise<string> {
    const id = newId();
    try {
      await this.unpack(id, linesOf(file));
      return id;
    } catch (error) {
      this.store.remove(id);
      await this.pictures.remove(id);
      if (error instanceof Rejection || /^(SQLITE_(FULL|IOERR)|ENOSPC|EDQUOT)/.test(codeOf(error))) throw error;
      throw new Rejection(400, "That file is not a table exported from Rulewright, or is damaged or cut short.");
    }
  }

  private async unpack(id: string, lines: AsyncGenerator<unknown>): Promise<void> {
    const first = (await lines.next()).value;
    if (stamp.parse(first).format > format) {
      throw new Rejection(400, "That table was exported by a newer Rulewright. Update this one to import it.");
    }
    const { snapshot, ...provenance } = head.parse(first);
    const table = Table.restore(snapshot, []);
    // Building the view checks the state and the game, before anyone depends on them.
    table.view(table.gm);

    const entries: Entry[] = [];
    let seq = 0;
    for await (const data of lines) {
      const part = line.parse(data);
      if ("picture" in part) await this.pictures.add(id, Buffer.from(part.bytes, "base64"), part.picture);
      else if (part.entry.seq !== ++seq) throw new Error("An entry is missing.");
      else if (entries.push(part.entry as unknown as Entry) === batch) this.store.appendAll(id, entries.splice(0));
    }
    if (seq !== table.seq) throw new Error("The journal is cut short.");
    this.store.appendAll(id, entries);
    this.store.save(id, table, provenance);
  }
}

async function* linesOf(file: Buffer): AsyncGenerator<unknown> {
  let rest = "";
  for await (const text of createGunzip().end(file).setEncoding("utf8") as AsyncIterable<string>) {
    const [first, ...others] = text.split("\n");
    rest += first;
    if (rest.length > longestLine) throw new Error("A line is too long.");
    for (const next of others) {
      yield JSON.parse(rest);
      rest = next;
    }
  }
}
