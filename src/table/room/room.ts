import { logPage } from "../log/log.ts";
import type { Presence, Warning } from "../protocol/api.ts";
import { turnedAway } from "../protocol/api.ts";
import type { Reply } from "../protocol/messages.ts";
import { warmUp } from "../rules/warm-up.ts";
import { sceneOf } from "../scenes/party.ts";
import type { TileAddress } from "../scenes/tiles.ts";
import { tileFor } from "../scenes/tiles.ts";
import type { JournalEntry } from "../state/journal-entry.ts";
import type { Role } from "../state/state.ts";
import { find } from "../state/state.ts";
import type { Table } from "../table.ts";
import { Feed } from "../visibility/feed.ts";
import type { Guest, Host, Journal, Peer } from "./ports.ts";

const SNAPSHOT_EVERY = 200;
const MOST_DEVICES = 12;
const TRY_AGAIN_LATER = 1013;

export const SIGNED_OUT = "The GM has signed this seat out.";

interface Submitted {
  readonly peer: Peer;
  readonly seat: string;
  readonly id: string;
  readonly command: unknown;
}

/** An open table and the devices connected to it. Every command goes: decide, commit to the journal, filter, send. */
export class Room {
  /** While this is set, every command is refused with it. */
  closedBecause: string | undefined = undefined;
  private readonly members = new Map<Peer, Guest & { feed: Feed }>();
  /** The commands that have come while one was being warmed up, with that one first. */
  private readonly queue: Submitted[] = [];

  constructor(
    readonly table: Table,
    private readonly journal: Journal,
    private readonly host: Host,
  ) {}

  get isIdle(): boolean {
    return this.members.size === 0 && this.queue.length === 0;
  }

  roleOf(seat: string): Role | undefined {
    return find(this.table.state.seats, seat)?.role;
  }

  enter(peer: Peer, guest: Guest): void {
    const [oldest, ...others] = [...this.members].filter(([, { id }]) => id === guest.id).map(([device]) => device);
    if (oldest && others.length + 1 >= MOST_DEVICES)
      this.dismiss(oldest, TRY_AGAIN_LATER, "Too many windows are open.");
    const feed = new Feed(this.table, guest.id);
    peer.send(feed.welcome(logPage(this.journal.newestFirst(this.table.seq), guest)));
    this.members.set(peer, { ...guest, feed });
    this.announce();
  }

  leave(peer: Peer): void {
    if (this.members.delete(peer)) this.announce();
  }

  /** Takes a device's command, and sends it the reply. Commands happen in the order in which they come. */
  submit(peer: Peer, id: string, command: unknown): void {
    const seat = this.members.get(peer)?.id;
    if (seat !== undefined && this.queue.push({ peer, seat, id, command }) === 1) void this.work();
  }

  /** Throws only if nothing has happened. What `alongside` writes is kept if and only if the command is. */
  perform(seat: string, id: string, command: unknown, alongside?: () => void): Reply {
    const receipt = `${seat} ${id}`;
    const earlier = this.journal.createdBy(receipt);
    if (earlier) return { type: "done", id, created: earlier };
    if (this.closedBecause !== undefined) return { type: "refused", id, reason: this.closedBecause };

    const env = { ...this.host.env(), earlier: () => this.journal.newestFirst(this.table.seq) };
    const decision = this.table.decide(seat, command, env);
    if (decision.kind === "refused") {
      return { type: "refused", id, reason: decision.reason, ...(decision.anyway && { anyway: true }) };
    }
    if (decision.kind === "ping") {
      for (const [peer, guest] of this.members)
        if (sceneOf(this.table.state, guest.id) === decision.scene) peer.send(decision.ping);
      return { type: "done", id, created: [] };
    }
    const { entry, created } = decision;
    this.journal.append(this.table, entry, { command: receipt, created }, alongside);
    this.publish(entry);
    return { type: "done", id, created };
  }

  /** A tile of a scene's picture, with only the pixels that this seat may see. */
  async tile(seat: string, scene: string, address: TileAddress): Promise<Uint8Array | undefined> {
    const order = tileFor(this.table.state, seat, scene, address);
    return order && this.host.tile(order);
  }

  /** Ends the connections of those whose keys no longer work. */
  turnAway(matches: (guest: Guest) => boolean, reason: string): void {
    const leaving = [...this.members].filter(([, guest]) => matches(guest));
    for (const [peer] of leaving) this.dismiss(peer, turnedAway.unknownKey, reason);
    if (leaving.length > 0) this.announce();
  }

  announce(): void {
    const online = [...new Set([...this.members.values()].map(({ id }) => id))];
    const claims = this.host.claims();
    for (const [peer, { role }] of this.members) {
      peer.send({ type: "presence", online, claims: role === "gm" ? claims : [] } satisfies Presence);
    }
  }

  warnGm(text: string): void {
    for (const [peer, { role }] of this.members)
      if (role === "gm") peer.send({ type: "warning", text } satisfies Warning);
  }

  close(): void {
    for (const peer of this.members.keys()) this.dismiss(peer, turnedAway.noTable, "The table was deleted.");
  }

  /** It waits only for a change of rules, so every other command is done by the time `submit` returns. */
  private async work(): Promise<void> {
    for (let next = this.queue[0]; next; next = this.queue[0]) {
      const { peer, seat, id, command } = next;
      try {
        const steps = warmUp(this.table, seat, command);
        if (steps) await this.host.inBackground(steps);
        peer.send(this.perform(seat, id, command));
      } catch (error) {
        peer.send({ type: "refused", id, reason: this.host.explain(error) } satisfies Reply);
      }
      this.queue.shift();
    }
  }

  /** Applies an entry that has been stored, and sends each device its part. */
  protected publish(entry: JournalEntry): void {
    this.table.commit(entry);
    this.turnAway(({ id }) => !this.roleOf(id), SIGNED_OUT);
    for (const [peer, { feed }] of this.members) {
      const sent = this.attempt(() => {
        const update = feed.update(entry);
        if (update) peer.send(update);
      });
      if (!sent) this.dismiss(peer, TRY_AGAIN_LATER, "Catching up.");
    }
    if (entry.seq % SNAPSHOT_EVERY === 0) this.attempt(() => this.journal.saveSnapshot(this.table));
  }

  /** For what follows a commit. The command has happened, so a failure here must not be taken for its refusal. */
  private attempt(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      this.host.explain(error);
      return false;
    }
  }

  private dismiss(peer: Peer, code: number, reason: string): void {
    this.members.delete(peer);
    peer.close(code, reason);
  }
}
