import { atOnce } from "../../src/game/load/in-steps.ts";
import { Conversation } from "../../src/table/room/conversation.ts";
import { Room } from "../../src/table/room/room.ts";
import { stored } from "../table/support.ts";

/** A host with no database, socket or clock: one room, whose journal is a list and whose links are function calls. */
export function memoryHost(table, env) {
  const entries = [];
  const receipts = new Map();
  const journal = {
    append(_table, entry, { command, created }) {
      entries.push(stored(entry));
      receipts.set(command, created);
    },
    createdBy: (command) => receipts.get(command),
    newestFirst: () => entries.toReversed(),
    saveSnapshot() {},
  };
  const room = new Room(table, journal, {
    env,
    claims: () => [],
    inBackground: async (work) => atOnce(work),
    explain(error) {
      throw error;
    },
  });

  /** A seat's key is its id. */
  function connect(events) {
    const peer = {
      send: (message) => queueMicrotask(() => events.heard(stored(message))),
      close: (code, reason) => events.closed(code, reason),
    };
    const conversation = new Conversation(peer, ({ key }) => {
      room.enter(peer, { id: key, role: room.roleOf(key), isHost: false });
      return room;
    });
    queueMicrotask(events.opened);
    return {
      send: (message) => conversation.hear(JSON.stringify(message)),
      restart() {},
      close: () => conversation.end(),
    };
  }
  return { room, connect };
}
