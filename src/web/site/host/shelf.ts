import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Provenance } from "../../../table/migrations/export-file.ts";
import { FORMAT, upgradeEntry, upgradeTable } from "../../../table/migrations/upgrade.ts";
import type { TableSummary } from "../../../table/protocol/api.ts";
import type { Receipt } from "../../../table/room/ports.ts";
import type { JournalEntry } from "../../../table/state/journal-entry.ts";
import type { TableState } from "../../../table/state/state.ts";
import { nameOf } from "../../../table/state/state.ts";
import type { Table } from "../../../table/table.ts";
import type { Snapshot } from "../../../table/transaction.ts";
import { Refused } from "./refused.ts";

export interface KeptEntry {
  readonly entry: JournalEntry;
  readonly receipt?: Receipt | undefined;
}

export interface KeptPicture {
  readonly bytes: ArrayBuffer;
  readonly type: string;
}

/** A table in the site's list, with its characters. */
export interface ShelvedTable extends TableSummary {
  readonly characters: readonly { readonly id: string; readonly name: string }[];
}

interface Stores extends DBSchema {
  tables: { key: string; value: { format: number; summary: ShelvedTable } };
  snapshots: { key: string; value: Snapshot };
  entries: { key: [table: string, seq: number]; value: KeptEntry };
  pictures: { key: [table: string, picture: string]; value: KeptPicture };
}

const ALL = ["tables", "snapshots", "entries", "pictures"] as const;
const SAFELY = { durability: "strict" } as const;

/** Another tab has changed the table since this one read it. */
export class Overtaken extends Error {}

/** A site's tables, in the browser's database. Each write is kept whole or not at all. */
export class Shelf {
  private constructor(private readonly database: IDBPDatabase<Stores>) {}

  static async open(name: string): Promise<Shelf> {
    const upgrade = (database: IDBPDatabase<Stores>): void => {
      for (const store of ALL) database.createObjectStore(store);
    };
    return new Shelf(await openDB<Stores>(name, 1, { upgrade }));
  }

  /** Latest first. */
  async list(): Promise<ShelvedTable[]> {
    return (await this.database.getAll("tables")).map(({ summary }) => summary).sort((a, b) => b.updated - a.updated);
  }

  async add(
    id: string,
    table: Table,
    provenance: Provenance,
    entries: readonly JournalEntry[] = [],
    pictures: ReadonlyMap<string, KeptPicture> = new Map(),
  ): Promise<ShelvedTable> {
    const summary = summaryOf(id, table.state, provenance);
    const writing = this.database.transaction(ALL, "readwrite", SAFELY);
    await Promise.all([
      writing.objectStore("tables").add({ format: FORMAT, summary }, id),
      writing.objectStore("snapshots").put(table.snapshot(), id),
      ...entries.map((entry) => writing.objectStore("entries").put({ entry }, [id, entry.seq])),
      ...[...pictures].map(([picture, kept]) => writing.objectStore("pictures").put(kept, [id, picture])),
      writing.done,
    ]);
    return summary;
  }

  /** One that an earlier publication stored is brought up to date first. */
  async read(id: string): Promise<{ table: Table; entries: KeptEntry[]; provenance: Provenance }> {
    const reading = this.database.transaction(ALL);
    const [listed, snapshot, kept] = await Promise.all([
      reading.objectStore("tables").get(id),
      reading.objectStore("snapshots").get(id),
      reading.objectStore("entries").getAll(within(id)),
    ]);
    if (!listed || !snapshot) throw noSuchTable();
    const { format, summary } = listed;
    if (format > FORMAT)
      throw new Refused(409, "A newer version of this site has stored this table. Go online and load the page again.");
    const table = upgradeTable(
      format,
      snapshot,
      kept.slice(snapshot.seq).map(({ entry }) => entry),
      Date.now(),
    );
    const entries = kept.map(({ entry, receipt }) => ({ entry: upgradeEntry(format, entry), receipt }));
    if (format < FORMAT) await this.rewrite(id, table, entries, format);
    return { table, entries, provenance: { game: summary.game, source: summary.source } };
  }

  /** `state` is the table's once it has taken the entry. */
  async append(id: string, kept: KeptEntry, state: TableState): Promise<void> {
    const writing = this.database.transaction(["tables", "entries"], "readwrite", SAFELY);
    const [tables, entries] = [writing.objectStore("tables"), writing.objectStore("entries")];
    const [listed, taken] = await Promise.all([tables.get(id), entries.getKey([id, kept.entry.seq])]);
    if (listed?.format !== FORMAT || taken) throw new Overtaken();
    const summary = summaryOf(id, state, listed.summary);
    await Promise.all([
      entries.add(kept, [id, kept.entry.seq]),
      tables.put({ format: FORMAT, summary }, id),
      writing.done,
    ]);
  }

  entriesAfter(id: string, seq: number): Promise<KeptEntry[]> {
    return this.database.getAll("entries", IDBKeyRange.bound([id, seq], [id, []], true));
  }

  async saveSnapshot(id: string, snapshot: Snapshot): Promise<void> {
    const writing = this.database.transaction(["tables", "snapshots"], "readwrite");
    if ((await writing.objectStore("tables").get(id))?.format !== FORMAT) return;
    await Promise.all([writing.objectStore("snapshots").put(snapshot, id), writing.done]);
  }

  async remove(id: string): Promise<void> {
    const writing = this.database.transaction(ALL, "readwrite", SAFELY);
    const keyIn = (store: (typeof ALL)[number]): string | IDBKeyRange =>
      store === "tables" || store === "snapshots" ? id : within(id);
    await Promise.all([...ALL.map((store) => writing.objectStore(store).delete(keyIn(store))), writing.done]);
  }

  async addPicture(table: string, id: string, picture: KeptPicture): Promise<void> {
    await this.database.put("pictures", picture, [table, id]);
  }

  picture(table: string, id: string): Promise<KeptPicture | undefined> {
    return this.database.get("pictures", [table, id]);
  }

  async pictureIds(table: string): Promise<string[]> {
    return (await this.database.getAllKeys("pictures", within(table))).map(([, id]) => id);
  }

  private async rewrite(id: string, table: Table, entries: readonly KeptEntry[], from: number): Promise<void> {
    const writing = this.database.transaction(ALL, "readwrite", SAFELY);
    const [listed, count] = await Promise.all([
      writing.objectStore("tables").get(id),
      writing.objectStore("entries").count(within(id)),
    ]);
    if (listed?.format !== from || count !== entries.length) throw new Overtaken();
    await Promise.all([
      writing.objectStore("tables").put({ ...listed, format: FORMAT }, id),
      writing.objectStore("snapshots").put(table.snapshot(), id),
      ...entries.map((kept) => writing.objectStore("entries").put(kept, [id, kept.entry.seq])),
      writing.done,
    ]);
  }
}

function noSuchTable(): Refused {
  return new Refused(
    404,
    "This browser has no such table. It may have been deleted, or the browser may have cleared it.",
  );
}

/** A list sorts after every number and text. */
function within(table: string): IDBKeyRange {
  return IDBKeyRange.bound([table], [table, []]);
}

function summaryOf(id: string, { name, actors }: TableState, { game, source }: Provenance): ShelvedTable {
  const characters = Object.entries(actors).flatMap(([actor, record]) =>
    record.kind === "character" ? { id: actor, name: nameOf(record) } : [],
  );
  return { id, name, game, source, players: characters.map((it) => it.name), characters, updated: Date.now() };
}
