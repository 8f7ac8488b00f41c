import { randomInt } from "node:crypto";
import type { TableEnv } from "../table/env.ts";
import { logPage, type Viewer } from "../table/log/log.ts";
import { type Presence, turnedAway } from "../table/protocol/api.ts";
import type { Reply } from "../table/protocol/messages.ts";
import type { JournalEntry } from "../table/state/journal-entry.ts";
import { find, type Role } from "../table/state/state.ts";
import { Table } from "../table/table.ts";
import { Feed } from "../table/visibility/feed.ts";
import type { Claims } from "./auth/claims.ts";
import { hashOf, type Keys, newId, newKey } from "./auth/keys.ts";
import type { Connection } from "./http/connection.ts";
import { asRejection, Rejection } from "./http/rejection.ts";
import type { Receipt, Store } from "./storage/store.ts";

const snapshotEvery = 200;
const mostDevices = 12;
const tryAgainLater = 1013;
const signedOut = "The GM has signed this seat out.";

export const beingDeleted = "The host is deleting this table.";

export function world(): TableEnv {
  return { now: Date.now(), face: (sides) => randomInt(sides) + 1, mint: newId };
}

/** Someone at a table. The host sits in the GM's seat by their own key, which no table can revoke. */
export interface Guest extends Viewer {
  isHost: boolean;
}

/** An open table and the devices connected to it. Every command goes: decide, commit to disk, filter, send. */
export class Room {
  private readonly members = new Map<Connection, Guest & { feed: Feed }>();
  /** While its last export is being written, a table takes no command that the export would lack. */
  isBeingDeleted = false;

  constructor(
    readonly id: string,
    readonly table: Table,
    private readonly store: Store,
    private readonly keys: Keys,
    private readonly claims: Claims,
  ) {}

  get isEmpty(): boolean {
    return this.members.size === 0;
  }

  roleOf(seat: string): Role | undefined {
    return find(this.table.state.seats, seat)?.role;
  }

  enter(connection: Connection, guest: Guest): void {
    const [oldest, ...others] = [...this.members].filter(([, { id }]) => id === guest.id).map(([device]) => device);
    if (oldest) connection.rateLimit = oldest.rateLimit;
    if (oldest && others.length + 1 >= mostDevices) this.dismiss(oldest, tryAgainLater, "Too many windows are open.");
    const feed = new Feed(this.table, guest.id);
    connection.send(feed.welcome(logPage(this.store.newestFirst(this.id, this.table.seq), guest)));
    this.members.set(connection, { ...guest, feed });
    connection.onClose = () => {
      if (this.members.delete(connection)) this.announce();
    };
    this.announce();
  }

  /** Throws only if nothing has happened. What `alongside` writes is kept if and only if the command is. */
  perform(seat: string, id: string, command: unknown, alongside?: () => void): Reply {
    const receipt = `${seat} ${id}`;
    const earlier = this.store.createdBy(this.id, receipt);
    if (earlier) return { type: "done", id, created: earlier };
    if (this.isBeingDeleted) return { type: "refused", id, reason: beingDeleted };

    const decision = this.table.decide(seat, command, world());
    if (decision.kind === "refused") {
      return { type: "refused", id, reason: decision.reason, ...(decision.anyway && { anyway: true }) };
    }
    if (decision.kind === "ping") {
      for (const connection of this.members.keys()) connection.send(decision.ping);
      return { type: "done", id, created: [] };
    }
    const { entry, created } = decision;
    this.store.atomically(() => {
      this.record(entry, { command: receipt, created });
      alongside?.();
    });
    this.publish(entry);
    return { type: "done", id, created };
  }

  /** Gives the new seat and its first key. */
  addSeat(name: string, role: Role): { seat: string; key: string } {
    const [seat, key] = [newId(), newKey()];
    const grant = (): void => this.keys.grant(hashOf(key), { kind: "seat", table: this.id, seat });
    const reply = this.perform(this.table.gm, newId(), { type: "seat.add", seat, name, role }, grant);
    if (reply.type === "refused") throw new Rejection(409, reply.reason);
    return { seat, key };
  }

  signOut(seat: string): void {
    this.keys.revoke("seat", this.id, seat);
    this.turnAway(({ id, isHost }) => id === seat && !isHost, signedOut);
  }

  /** Ends the connections of those whose keys no longer work. */
  turnAway(matches: (guest: Guest) => boolean, reason: string): void {
    const leaving = [...this.members].filter(([, guest]) => matches(guest));
    for (const [connection] of leaving) this.dismiss(connection, turnedAway.unknownKey, reason);
    if (leaving.length > 0) this.announce();
  }

  announce(): void {
    const online = [...new Set([...this.members.values()].map(({ id }) => id))];
    const claims = this.claims.at(this.id);
    for (const [connection, { role }] of this.members) {
      connection.send({ type: "presence", online, claims: role === "gm" ? claims : [] } satisfies Presence);
    }
  }

  close(): void {
    for (const connection of this.members.keys())
      this.dismiss(connection, turnedAway.noTable, "The table was deleted.");
  }

  /** Stores an entry, with what must agree with it: the seats' keys, and the name and players in the list of tables. */
  private record(entry: JournalEntry, receipt: Receipt): void {
    this.store.append(this.id, entry, receipt);
    if (!entry.changes.some(({ path }) => path[0] === "seats" || path[0] === "name")) return;
    const next = Table.restore(this.table.snapshot(), [entry]);
    this.store.save(this.id, next);
    for (const seat of Object.keys(this.table.state.seats)) {
      if (!find(next.state.seats, seat)) this.keys.revoke("seat", this.id, seat);
    }
  }

  private publish(entry: JournalEntry): void {
    this.table.commit(entry);
    this.turnAway(({ id }) => !this.roleOf(id), signedOut);
    for (const [connection, { feed }] of this.members) {
      const sent = attempt(() => {
        const update = feed.update(entry);
        if (update) connection.send(update);
      });
      if (!sent) this.dismiss(connection, tryAgainLater, "Catching up.");
    }
    if (entry.seq % snapshotEvery === 0) attempt(() => this.store.save(this.id, this.table));
  }

  private dismiss(connection: Connection, code: number, reason: string): void {
    this.members.delete(connection);
    connection.close(code, reason);
  }
}

/** For what follows a commit. The command has happened, so a failure here must not be taken for its refusal. */
function attempt(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (error) {
    asRejection(error);
    return false;
  }
}
