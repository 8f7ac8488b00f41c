import { randomInt } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import type { TableEnv } from "../table/env.ts";
import { Room, SIGNED_OUT } from "../table/room/room.ts";
import type { Role } from "../table/state/state.ts";
import type { Claims } from "./auth/claims.ts";
import type { Keys } from "./auth/keys.ts";
import { hashOf, newId, newKey } from "./auth/keys.ts";
import { breathing, RateLimit } from "./http/rate-limit.ts";
import { asRejection, Rejection } from "./http/rejection.ts";
import type { Tiles } from "./pictures/tiles.ts";
import type { Store } from "./storage/store.ts";
import { StoredJournal } from "./storage/stored-journal.ts";

/** Milliseconds between the steps of long work. */
const pause = 1;

export const beingDeleted = "The host is deleting this table.";

export function liveEnv(): TableEnv {
  return { now: Date.now(), face: (sides) => randomInt(sides) + 1, mint: newId };
}

/** A room on this server: its journal is in the database, and its seats have keys. */
export class HostedRoom extends Room {
  private readonly rateLimits = new Map<string, RateLimit>();

  constructor(
    readonly id: string,
    store: Store,
    private readonly keys: Keys,
    claims: Claims,
    tiles: Tiles,
  ) {
    super(store.open(id), new StoredJournal(id, store, keys), {
      env: liveEnv,
      tile: (order) => tiles.tile(id, order),
      claims: () => claims.at(id),
      explain: (error) => asRejection(error).message,
      async inBackground(work) {
        // Yields first, because parsing the command has already held the thread for a while.
        await setTimeout(pause);
        // Another table's message takes more than one turn of the event loop, so a bare `setImmediate` is too short.
        for await (const _ of breathing(work)) await setTimeout(pause);
      },
    });
  }

  /** The rate limit that all of a seat's sockets share, so that opening more sockets gains no server time. */
  rateLimitOf(seat: string): RateLimit {
    const limit = this.rateLimits.get(seat) ?? new RateLimit();
    this.rateLimits.set(seat, limit);
    return limit;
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
    this.turnAway(({ id, isHost }) => id === seat && !isHost, SIGNED_OUT);
  }
}
