import { type Decision, decide } from "./decide.ts";
import type { Moment } from "./draft.ts";
import type { Entry } from "./entry.ts";
import { type History, historyAfter, NO_HISTORY } from "./history.ts";
import type { Refusal } from "./messages.ts";
import { patched } from "./patch.ts";
import { sharedRules } from "./rules.ts";
import { firstState, type Setup } from "./setup.ts";
import { gmOf, type TableState } from "./state.ts";
import type { View } from "./view.ts";
import { picturesIn, viewOf } from "./views.ts";
import type { World } from "./world.ts";

/** Plain JSON. With the entries that came after it, it is the whole table. */
export type Snapshot = Moment;

/** A running table. Drive it in this order: `decide`, store the entry, `commit`, and then update each `Feed`. */
export class Table implements Moment {
  private constructor(
    public seq: number,
    public state: TableState,
    public history: History,
  ) {}

  static create(setup: Setup, world: World): Table | Refusal {
    const state = firstState(setup, world);
    return "reason" in state ? state : new Table(0, state, NO_HISTORY);
  }

  /** No rule runs again: entries hold what changed. */
  static restore({ seq, state, history }: Snapshot, later: Iterable<Entry>): Table {
    const table = new Table(seq, { ...state, rules: sharedRules(state.rules) }, history);
    for (const entry of later) table.commit(entry);
    return table;
  }

  /** The id of the GM's seat. */
  get gm(): string {
    return gmOf(this.state);
  }

  snapshot(): Snapshot {
    return { seq: this.seq, state: this.state, history: this.history };
  }

  decide(seat: string, command: unknown, world: World): Decision {
    return decide(this.snapshot(), seat, command, world);
  }

  commit(entry: Entry): void {
    if (entry.seq !== this.seq + 1) throw new Error(`Entry ${entry.seq} cannot follow entry ${this.seq}.`);
    this.seq = entry.seq;
    this.state = patched(this.state, entry.changes);
    this.history = historyAfter(this.history, entry);
  }

  view(seat: string): View {
    return viewOf(this, seat);
  }

  pictures(seat: string): Set<string> {
    return picturesIn(this.view(seat));
  }
}
