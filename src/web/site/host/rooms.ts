import type { Hello } from "../../../table/protocol/api.ts";
import { turnedAway } from "../../../table/protocol/api.ts";
import type { Command } from "../../../table/protocol/command.ts";
import type { Reply } from "../../../table/protocol/messages.ts";
import { Conversation } from "../../../table/room/conversation.ts";
import type { Guest, Peer } from "../../../table/room/ports.ts";
import { PageJournal, PageRoom, pageId } from "./page-room.ts";
import { Tiles } from "./pictures.ts";
import { asRefused } from "./refused.ts";
import type { Shelf } from "./shelf.ts";
import { Overtaken } from "./shelf.ts";

/** The key of a window that shows only what players may see. Any other key is the GM's. */
const SCREEN = "tv";

/** The tables that this tab has open, kept in step with the site's other tabs. */
export class PageRooms {
  private readonly open = new Map<string, Promise<PageRoom>>();
  private readonly tabs: BroadcastChannel;
  private readonly tiles: Tiles;

  constructor(
    readonly shelf: Shelf,
    name: string,
  ) {
    this.tiles = new Tiles(shelf);
    this.tabs = new BroadcastChannel(name);
    // A tab that fails to catch up finds out when it next writes.
    this.tabs.onmessage = ({ data }) => void this.catchUp(data.table, data.isGone).catch(() => {});
  }

  /** The room, once all that it has done is stored. */
  async get(id: string): Promise<PageRoom> {
    const loading = this.open.get(id) ?? this.load(id);
    this.open.set(id, loading);
    try {
      const room = await loading;
      await room.kept.stored;
      return room;
    } catch (error) {
      if (this.open.get(id) === loading) this.open.delete(id);
      if (error instanceof Overtaken) return this.get(id);
      throw error;
    }
  }

  guest(room: PageRoom, key: string): Guest {
    if (key !== SCREEN) return { id: room.table.gm, role: "gm", isHost: true };
    const screen = Object.keys(room.table.state.seats).find((seat) => room.roleOf(seat) === "tv");
    const seat = screen ?? pageId();
    if (!screen) room.perform(room.table.gm, pageId(), { type: "seat.add", seat, name: "Shared screen", role: "tv" });
    return { id: seat, role: "tv", isHost: false };
  }

  /** Gives the GM's command, and its reply once that is stored. */
  async perform(id: string, command: Command): Promise<Reply> {
    const room = await this.get(id);
    const reply = room.perform(room.table.gm, pageId(), command);
    return room.kept.stored.then(
      () => reply,
      (error) => (error instanceof Overtaken ? this.perform(id, command) : Promise.reject(error)),
    );
  }

  /** Seats a device at the table that its hello names. Gives its end of the conversation, unless it was turned away. */
  async connect(device: Peer, hello: Hello): Promise<Pick<Conversation, "hear" | "end"> | undefined> {
    try {
      const room = await this.get(hello.table);
      const peer = room.patient(device);
      const conversation = new Conversation(peer, ({ key }) => {
        room.enter(peer, this.guest(room, key));
        return room;
      });
      conversation.hear(JSON.stringify(hello));
      const end = (): void => {
        room.forget(device);
        conversation.end();
      };
      return { hear: (text) => conversation.hear(text), end };
    } catch (error) {
      device.close(turnedAway.noTable, asRefused(error).message);
      return undefined;
    }
  }

  async remove(id: string): Promise<void> {
    await this.shelf.remove(id);
    this.tabs.postMessage({ table: id, isGone: true });
    await this.catchUp(id, true);
  }

  private async load(id: string): Promise<PageRoom> {
    const { table, entries, provenance } = await this.shelf.read(id);
    const journal = new PageJournal(id, this.shelf, entries, {
      onStored: () => this.tabs.postMessage({ table: id }),
      onFailed: (error, command) => {
        this.open.delete(id);
        // A command that another tab overtook is sent again, and is decided afresh.
        room.abandon(
          error instanceof Overtaken ? undefined : { type: "refused", id: command, reason: asRefused(error).message },
        );
      },
    });
    const room: PageRoom = new PageRoom(id, table, journal, provenance, (order) => this.tiles.tile(id, order));
    return room;
  }

  private async catchUp(id: string, isGone: boolean): Promise<void> {
    const room = await this.open.get(id);
    if (!room) return;
    if (isGone) {
      this.open.delete(id);
      return room.close();
    }
    const { stored } = room.kept;
    await stored;
    const entries = await this.shelf.entriesAfter(id, room.table.seq);
    // If this tab has acted meanwhile, its write will clash, and it will read the table again.
    if (room.kept.stored === stored) room.follow(entries);
  }
}
