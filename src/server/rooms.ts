import type { Guest } from "../table/room/ports.ts";
import type { Claims } from "./auth/claims.ts";
import type { Keys } from "./auth/keys.ts";
import { beingDeleted, HostedRoom } from "./hosted-room.ts";
import { asRejection, Rejection } from "./http/rejection.ts";
import type { Tiles } from "./pictures/tiles.ts";
import type { Store } from "./storage/store.ts";

const idleTime = 10 * 60_000;

/** The tables that are in memory, and who may enter which. */
export class Rooms {
  private readonly open = new Map<string, { room: HostedRoom; used: number }>();
  private hostEra: string | undefined;

  constructor(
    private readonly store: Store,
    private readonly keys: Keys,
    private readonly claims: Claims,
    private readonly tiles: Tiles,
  ) {
    this.hostEra = keys.hostEra;
  }

  get(id: string): HostedRoom {
    const room = this.open.get(id)?.room ?? this.load(id);
    this.open.set(id, { room, used: Date.now() });
    return room;
  }

  /** A key for another table is refused just as an unknown one is, so it does not tell which tables exist. */
  admit(id: string, key: string): { room: HostedRoom; guest: Guest } {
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

  warnGms(text: string): void {
    for (const { room } of this.open.values()) room.warnGm(text);
  }

  /** Deletes a table once `keep` has made a copy of it. If anything fails, play goes on. */
  async remove(id: string, keep: (room: HostedRoom) => Promise<void>): Promise<void> {
    const room = this.get(id);
    if (room.closedBecause) throw new Rejection(409, room.closedBecause);
    // Until its last export is written, a table takes no command that the export would lack.
    room.closedBecause = beingDeleted;
    try {
      await keep(room);
      this.store.remove(id);
    } catch (error) {
      room.closedBecause = undefined;
      throw error;
    }
    room.close();
    this.open.delete(id);
    // What cannot be removed now is removed at the next start.
    await this.store.removeEntries(id).catch(asRejection);
  }

  private load(id: string): HostedRoom {
    for (const [other, { room, used }] of this.open) {
      if (room.isIdle && !room.closedBecause && used < Date.now() - idleTime) this.open.delete(other);
    }
    return new HostedRoom(id, this.store, this.keys, this.claims, this.tiles);
  }
}
