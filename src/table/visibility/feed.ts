import { lineFor } from "../log/log.ts";
import type { LogPage, Update, Welcome } from "../protocol/messages.ts";
import type { JournalEntry } from "../state/journal-entry.ts";
import { changesBetween, editOf, spliced } from "../state/patch.ts";
import type { Table } from "../table.ts";
import type { View } from "./view.ts";

/** What one connection is sent: its seat's view, and then only the differences. */
export class Feed {
  private view: View;
  private sent = 0;

  constructor(
    private readonly table: Table,
    private readonly seat: string,
  ) {
    this.view = table.view(seat);
  }

  welcome(log: LogPage): Welcome {
    this.view = this.table.view(this.seat);
    this.sent = 0;
    return { type: "welcome", view: this.view, log };
  }

  /** Call it once the entry is committed. If the seat sees no change, nothing is sent and `n` does not advance. */
  update(entry: JournalEntry): Update | undefined {
    if (!Object.hasOwn(this.table.state.seats, this.seat)) return undefined;
    const view = this.table.view(this.seat);
    const patch = changesBetween(this.view, view).map(spliced).map(editOf);
    const line = lineFor(entry, view.me);
    this.view = view;
    if (patch.length === 0 && !line) return undefined;
    this.sent += 1;
    return { type: "update", n: this.sent, patch, ...(line && { line }) };
  }
}
