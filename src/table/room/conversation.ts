import { z } from "zod";
import type { Hello } from "../protocol/api.ts";
import type { Peer } from "./ports.ts";
import type { Room } from "./room.ts";

export const BAD_MESSAGE = 1008;

const MESSAGE = z.discriminatedUnion("type", [
  z.object({ type: z.literal("hello"), table: z.string(), key: z.string() }),
  z.object({ type: z.literal("command"), id: z.string().min(1).max(100), command: z.unknown() }),
  z.object({ type: z.literal("ping") }),
]);

/** Seats a peer in a room, and gives that room. If the key opens nothing, it closes the peer. */
export type Doorkeeper = (hello: Hello) => Room | undefined;

/** The protocol for one device: it says hello once, with its key, and then sends commands. */
export class Conversation {
  private room: Room | undefined = undefined;

  constructor(
    private readonly peer: Peer,
    private readonly admit: Doorkeeper,
  ) {}

  hear(text: string): void {
    const { peer, room } = this;
    const message = parse(text);
    if (message?.type === "ping") peer.send({ type: "pong" });
    else if (message?.type === "hello" && !room) this.room = this.admit(message);
    else if (message?.type === "command" && room) room.submit(peer, message.id, message.command);
    else peer.close(BAD_MESSAGE, "That message was not understood.");
  }

  end(): void {
    this.room?.leave(this.peer);
  }
}

function parse(text: string): z.infer<typeof MESSAGE> | undefined {
  try {
    return MESSAGE.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
