import { lineFor } from "../log/log.ts";
import { changesPagesOf } from "../pages/reading.ts";
import type { LogPage, Update, Welcome } from "../protocol/messages.ts";
import type { JournalEntry } from "../state/journal-entry.ts";
import { changesBetween, editOf, spliced } from "../state/patch.ts";
import type { TableState } from "../state/state.ts";
import type { Table } from "../table.ts";
import type { View } from "./view.ts";

/** What one connection is sent: its seat's view, and then only the differences. */
export class Feed {
  private view: View;
  private state: TableState;
  private sent = 0;

  constructor(
    private readonly table: Table,
    private readonly seat: string,
  ) {
    this.view = table.view(seat);
    this.state = table.state;
  }

  welcome(log: LogPage): Welcome {
    this.view = this.table.view(this.seat);
    this.state = this.table.state;
    this.sent = 0;
    return { type: "welcome", view: this.view, log };
  }

  /** Call it once the entry is committed. If the seat sees no change, nothing is sent and `n` does not advance. */
  update(entry: JournalEntry): Update | undefined {
    if (!Object.hasOwn(this.table.state.seats, this.seat)) return undefined;
    const view = this.table.view(this.seat);
    const patch = changesBetween(this.view, view).map(spliced).map(editOf);
    const line = lineFor(entry, view.me);
    const pages = changesPagesOf(view.me, this.state, this.table.state, entry);
    this.view = view;
    this.state = this.table.state;
    if (patch.length === 0 && !line && !pages) return undefined;
    this.sent += 1;
    return { type: "update", n: this.sent, patch, ...(line && { line }), ...(pages && { pages }) };
  }
}
