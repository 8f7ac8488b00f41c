import type { Journal, Receipt } from "../../table/room/ports.ts";
import type { JournalEntry } from "../../table/state/journal-entry.ts";
import { find } from "../../table/state/state.ts";
import { Table } from "../../table/table.ts";
import type { Keys } from "../auth/keys.ts";
import type { Store } from "./store.ts";

/** One table's journal in the database. */
export class StoredJournal implements Journal {
  constructor(
    private readonly id: string,
    private readonly store: Store,
    private readonly keys: Keys,
  ) {}

  /** Also stores what must agree with the entry: the seats' keys, and the name and players in the list of tables. */
  append(table: Table, entry: JournalEntry, receipt: Receipt, alongside?: () => void): void {
    const { id, store, keys } = this;
    store.atomically(() => {
      store.append(id, entry, receipt);
      alongside?.();
      if (!entry.changes.some(({ path }) => path[0] === "seats" || path[0] === "name")) return;
      const next = Table.restore(table.snapshot(), [entry]);
      store.save(id, next);
      for (const seat of Object.keys(table.state.seats)) {
        if (!find(next.state.seats, seat)) keys.revoke("seat", id, seat);
      }
    });
  }

  createdBy(command: string): string[] | undefined {
    return this.store.createdBy(this.id, command);
  }

  newestFirst(last: number): Iterable<JournalEntry> {
    return this.store.newestFirst(this.id, last);
  }

  saveSnapshot(table: Table): void {
    this.store.save(this.id, table);
  }
}
