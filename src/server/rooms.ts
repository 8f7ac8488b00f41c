import type { Claims } from "./auth/claims.ts";
import type { Keys } from "./auth/keys.ts";
import { Rejection } from "./http/rejection.ts";
import { beingDeleted, type Guest, Room } from "./room.ts";
import type { Store } from "./storage/store.ts";

const idleTime = 10 * 60_000;

/** The tables that are in memory, and who may enter which. */
export class Rooms {
  private readonly open = new Map<string, { room: Room; used: number }>();
  private hostEra: string | undefined;

  constructor(
    private readonly store: Store,
    private readonly keys: Keys,
    private readonly claims: Claims,
  ) {
    this.hostEra = keys.hostEra;
  }

  get(id: string): Room {
    const room = this.open.get(id)?.room ?? this.load(id);
    this.open.set(id, { room, used: Date.now() });
    return room;
  }

  /** A key for another table is refused just as an unknown one is, so it does not tell which tables exist. */
  admit(id: string, key: string): { room: Room; guest: Guest } {
    this.noticeHostReset();
    const access = this.keys.find(key);
    const isHost = access?.kind === "host";
    if (isHost || (access?.kind === "seat" && access.table === id)) {
      const room = this.get(id);
      const seat = isHost ? room.table.gm : access.seat;
      const role = room.roleOf(seat);
      if (role) return { room, guest: { id: seat, role, isHost } };
    }
    throw new Rejection(401, "This device has no seat at that table. Ask the GM for an invite.");
  }

  /** `host-link --reset` runs in another process, so the server has to look for what it did. */
  noticeHostReset(): void {
    const era = this.keys.hostEra;
    if (era === this.hostEra) return;
    this.hostEra = era;
    for (const { room } of this.open.values()) {
      room.turnAway(({ isHost }) => isHost, "The host's link was reset. Open the new one.");
    }
  }

  /** Deletes a table once `keep` has made a copy of it. If anything fails, play goes on. */
  async remove(id: string, keep: (room: Room) => Promise<void>): Promise<void> {
    const room = this.get(id);
    if (room.isBeingDeleted) throw new Rejection(409, beingDeleted);
    room.isBeingDeleted = true;
    try {
      await keep(room);
      this.store.remove(id);
    } catch (error) {
      room.isBeingDeleted = false;
      throw error;
    }
    room.close();
    this.open.delete(id);
  }

  private load(id: string): Room {
    const table = this.store.open(id);
    for (const [other, { room, used }] of this.open) {
      if (room.isEmpty && !room.isBeingDeleted && used < Date.now() - idleTime) this.open.delete(other);
    }
    return new Room(id, table, this.store, this.keys, this.claims);
  }
}
