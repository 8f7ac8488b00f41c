import type { WebSocket } from "ws";
import { z } from "zod";
import { turnedAway } from "../../table/protocol/api.ts";
import type { Reply } from "../../table/protocol/messages.ts";
import type { Room } from "../room.ts";
import type { Rooms } from "../rooms.ts";
import { hasMoreValuesThan } from "../storage/json-size.ts";
import { Connection } from "./connection.ts";
import { asRejection } from "./rejection.ts";

const greetingTime = 10_000;
const badMessage = 1008;
const tooLarge = 1009;
const serverFault = 1011;
const mostValues = 2_000_000;

const message = z.discriminatedUnion("type", [
  z.object({ type: z.literal("hello"), table: z.string(), key: z.string() }),
  z.object({ type: z.literal("command"), id: z.string().min(1).max(100), command: z.unknown() }),
  z.object({ type: z.literal("ping") }),
]);

function parse(text: string): z.infer<typeof message> | undefined {
  try {
    return message.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function reply(room: Room, seat: string, id: string, command: unknown): Reply {
  try {
    return room.perform(seat, id, command);
  } catch (error) {
    return { type: "refused", id, reason: asRejection(error).message };
  }
}

/** A device says hello once, with its key, and then sends commands. */
export function handleSocket(socket: WebSocket, rooms: Rooms): void {
  const connection = new Connection(socket);
  const silence = setTimeout(() => connection.close(badMessage, "Say hello first."), greetingTime).unref();
  let seated: { room: Room; seat: string } | undefined;

  const greet = (table: string, key: string): void => {
    clearTimeout(silence);
    try {
      const { room, guest } = rooms.admit(table, key);
      room.enter(connection, guest);
      seated = { room, seat: guest.id };
    } catch (error) {
      const { statusCode, message } = asRejection(error);
      const code = statusCode === 401 ? turnedAway.unknownKey : statusCode === 404 ? turnedAway.noTable : serverFault;
      connection.close(code, message);
    }
  };

  connection.onText = (text) => {
    rooms.noticeHostReset();
    if (!connection.open) return;
    if (hasMoreValuesThan(text, mostValues)) {
      connection.close(tooLarge, "That message is past the limit of 2,000,000 values.");
      return;
    }
    const said = parse(text);
    if (said?.type === "ping") connection.send({ type: "pong" });
    else if (said?.type === "hello" && !seated) greet(said.table, said.key);
    else if (said?.type === "command" && seated)
      connection.send(reply(seated.room, seated.seat, said.id, said.command));
    else connection.close(badMessage, "That message was not understood.");
  };
}
