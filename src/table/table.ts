import { type Decision, decide } from "./decide.ts";
import type { TableEnv } from "./env.ts";
import { picturesInPages } from "./pages/reading.ts";
import type { Refusal } from "./protocol/messages.ts";
import { sharedRules } from "./rules/rules.ts";
import { firstState, type TableSetup } from "./setup.ts";
import { type History, historyAfter, NO_HISTORY } from "./state/history.ts";
import type { JournalEntry } from "./state/journal-entry.ts";
import { patched } from "./state/patch.ts";
import { gmOf, type TableState } from "./state/state.ts";
import { TableCache } from "./state/table-cache.ts";
import type { LiveSnapshot, Snapshot } from "./transaction.ts";
import { picturesIn, viewOf } from "./visibility/build-view.ts";
import type { View } from "./visibility/view.ts";

/** A running table. Drive it in this order: `decide`, store the entry, `commit`, and then update each `Feed`. */
export class Table implements LiveSnapshot {
  readonly cache = new TableCache();
  private constructor(
    public seq: number,
    public state: TableState,
    public history: History,
  ) {}

  static create(setup: TableSetup, env: TableEnv): Table | Refusal {
    const state = firstState(setup, env);
    return "reason" in state ? state : new Table(0, state, NO_HISTORY);
  }

  /** No rule runs again: entries hold what changed. */
  static restore({ seq, state, history }: Snapshot, later: Iterable<JournalEntry>): Table {
    const table = new Table(seq, { ...state, rules: sharedRules(state.rules) }, history);
    for (const entry of later) table.commit(entry);
    return table;
  }

  /** The id of the GM's seat. */
  get gm(): string {
    return gmOf(this.state);
  }

  /** Plain JSON. With the entries that came after it, it is the whole table. */
  snapshot(): Snapshot {
    return { seq: this.seq, state: this.state, history: this.history };
  }

  decide(seat: string, command: unknown, env: TableEnv): Decision {
    return decide({ ...this.snapshot(), cache: this.cache }, seat, command, env);
  }

  commit(entry: JournalEntry): void {
    if (entry.seq !== this.seq + 1) throw new Error(`Entry ${entry.seq} cannot follow entry ${this.seq}.`);
    this.seq = entry.seq;
    this.state = patched(this.state, entry.changes);
    this.history = historyAfter(this.history, entry);
  }

  view(seat: string): View {
    return viewOf(this, seat);
  }

  /** Those that a player may fetch whole. One that is under fog anywhere comes only in tiles, even as a portrait. */
  pictures(seat: string): Set<string> {
    const view = this.view(seat);
    const pictures = new Set([...picturesIn(view), ...picturesInPages(this.state, view.me)]);
    for (const { map, fog } of view.gm ? [] : Object.values(this.state.scenes)) {
      if (map?.picture && fog !== "none") pictures.delete(map.picture.id);
    }
    return pictures;
  }
}
