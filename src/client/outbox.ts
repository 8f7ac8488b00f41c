import type { Command } from "../table/protocol/command.ts";
import type { CommandMessage, Reply } from "../table/protocol/messages.ts";
import type { Device, Keeping } from "./transport.ts";

interface Stored {
  /** Milliseconds since 1970, and different for each command of one tab. */
  readonly at: number;
  readonly message: CommandMessage;
}

interface Waiting extends Stored {
  readonly answer: (reply: Reply) => void;
}

/** Commands that expire: sent much later, they would end someone else's turn or undo the wrong change. */
const OF_THE_MOMENT = /^(?:fight\.|pending\.|act$|undo$|redo$)/;
const MOMENT_MS = 60 * 60_000;

/**
 * A seat's commands that have had no reply, stored on the device so that a reload loses none.
 * Each has a name of its own in storage, so that tabs cannot overwrite each other's. Two tabs may both send one,
 * and the server, which knows it by its id, does it once.
 */
export class Outbox {
  private readonly waiting = new Map<string, Waiting>();
  private folder = "";
  private latest = 0;

  constructor(private readonly device: Device) {}

  get size(): number {
    return this.waiting.size;
  }

  /** Loads the commands that earlier visits left unsent for this seat, and returns all that wait, oldest first. */
  open(table: string, seat: string): CommandMessage[] {
    this.folder = `outbox/${table}/${seat}/`;
    for (const name of this.device.storage.namesFrom(this.folder)) {
      const stored = readStored(name, this.device.storage);
      if (!stored) this.device.storage.set(name, undefined);
      else if (!this.waiting.has(stored.message.id)) this.adopt(stored);
    }
    return [...this.waiting.values()].sort((a, b) => a.at - b.at).map(({ message }) => message);
  }

  add(command: Command, answer: Waiting["answer"]): CommandMessage {
    const message: CommandMessage = { type: "command", id: randomId(), command };
    this.latest = Math.max(Date.now(), this.latest + 1);
    const stored: Stored = { at: this.latest, message };
    this.waiting.set(message.id, { ...stored, answer });
    // The server keeps no record of a ping, so it would show again.
    if (command.type !== "map.ping") this.device.storage.set(this.folder + message.id, JSON.stringify(stored));
    return message;
  }

  settle(reply: Reply): void {
    this.device.storage.set(this.folder + reply.id, undefined);
    this.waiting.get(reply.id)?.answer(reply);
    this.waiting.delete(reply.id);
  }

  private adopt(stored: Stored): void {
    const { id, command } = stored.message;
    if (OF_THE_MOMENT.test(command.type) && Date.now() - stored.at > MOMENT_MS) {
      this.device.storage.set(this.folder + id, undefined);
      this.device.warn(
        "A move that was waiting to be sent is over an hour old, so it was dropped. The log shows what happened.",
      );
      return;
    }
    const answer = (reply: Reply): void => {
      if (reply.type === "refused")
        this.device.warn(`Something that was waiting to be sent was refused. ${reply.reason}`);
    };
    this.waiting.set(id, { ...stored, answer });
  }
}

function readStored(name: string, storage: Keeping): Stored | undefined {
  try {
    const stored: Stored = JSON.parse(storage.get(name) ?? "");
    return name.endsWith(`/${stored.message.id}`) && stored.message.command.type ? stored : undefined;
  } catch {
    return undefined;
  }
}

/** Plain HTTP has no `crypto.randomUUID`. */
function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
}
