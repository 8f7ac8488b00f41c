import { secureDice } from "../../../formula/dice/dice.ts";
import { atOnce } from "../../../game/load/in-steps.ts";
import type { TableEnv } from "../../../table/env.ts";
import type { Provenance } from "../../../table/migrations/export-file.ts";
import type { Reply } from "../../../table/protocol/messages.ts";
import type { Host, Journal, Peer, Receipt } from "../../../table/room/ports.ts";
import { Room } from "../../../table/room/room.ts";
import type { JournalEntry } from "../../../table/state/journal-entry.ts";
import { patched } from "../../../table/state/patch.ts";
import type { Table } from "../../../table/table.ts";
import { asRefused } from "./refused.ts";
import type { KeptEntry, Shelf } from "./shelf.ts";

const TRY_AGAIN = 1013;

export function pageEnv(): TableEnv {
  const dice = secureDice();
  return { now: Date.now(), face: (sides) => dice.draw(sides, null, ""), mint: pageId };
}

/** In the form that a server gives its ids, so that a table's pictures can move to one. */
export function pageId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * A room in a page. A browser stores nothing at once, so the room runs ahead of its journal, and what it says is held
 * back until all before it is stored. If a write fails, nobody has heard of it, and the room is thrown away.
 */
export class PageRoom extends Room {
  private readonly peers = new Set<Peer>();

  constructor(
    readonly id: string,
    table: Table,
    readonly kept: PageJournal,
    readonly provenance: Provenance,
    tile: Host["tile"],
  ) {
    super(table, kept, {
      env: pageEnv,
      tile,
      claims: () => [],
      explain: (error) => asRefused(error).message,
      inBackground: async (work) => atOnce(work),
    });
  }

  /** The same device, hearing only of what has been stored. */
  patient(peer: Peer): Peer {
    this.peers.add(peer);
    const later = (act: () => void): void => void this.kept.stored.then(act, () => {});
    return {
      send: (message) => later(() => peer.send(message)),
      close: (code, reason) => later(() => peer.close(code, reason)),
    };
  }

  forget(peer: Peer): void {
    this.peers.delete(peer);
  }

  /** Takes the entries that another tab has stored. */
  follow(entries: readonly KeptEntry[]): void {
    for (const kept of entries) {
      if (kept.entry.seq !== this.table.seq + 1) continue;
      this.kept.note(kept);
      this.publish(kept.entry);
    }
  }

  /** Sends every device back to connect again, which it does with its unanswered commands. `last` is a final reply. */
  abandon(last?: Reply): void {
    for (const peer of this.peers) {
      if (last) peer.send(last);
      peer.close(TRY_AGAIN, "Catching up.");
    }
  }
}

export interface JournalEvents {
  onStored(): void;
  /** `command` is the id of the one whose entry could not be stored. */
  onFailed(error: unknown, command: string): void;
}

export class PageJournal implements Journal {
  /** Settles once every entry so far is stored, and rejects for good if one could not be. */
  stored: Promise<void> = Promise.resolve();
  readonly entries: JournalEntry[] = [];
  private readonly receipts = new Map<string, readonly string[]>();

  constructor(
    private readonly id: string,
    private readonly shelf: Shelf,
    earlier: readonly KeptEntry[],
    private readonly events: JournalEvents,
  ) {
    for (const kept of earlier) this.note(kept);
  }

  note({ entry, receipt }: KeptEntry): void {
    this.entries.push(entry);
    if (receipt) this.receipts.set(receipt.command, receipt.created);
  }

  append(table: Table, entry: JournalEntry, receipt: Receipt): void {
    const state = patched(table.state, entry.changes);
    this.note({ entry, receipt });
    this.stored = this.stored.then(() =>
      this.shelf.append(this.id, { entry, receipt }, state).then(this.events.onStored, (error) => {
        this.events.onFailed(error, receipt.command.slice(`${entry.seat} `.length));
        throw error;
      }),
    );
    this.stored.catch(() => {});
  }

  createdBy(command: string): readonly string[] | undefined {
    return this.receipts.get(command);
  }

  newestFirst(last: number): Iterable<JournalEntry> {
    return this.entries.slice(0, last).reverse();
  }

  /** A snapshot only saves time, so one that cannot be stored is no loss. */
  saveSnapshot(table: Table): void {
    const snapshot = table.snapshot();
    this.stored.then(() => this.shelf.saveSnapshot(this.id, snapshot)).catch(() => {});
  }
}
