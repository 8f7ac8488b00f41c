import type { WebSocket } from "ws";
import { turnedAway } from "../../table/protocol/api.ts";
import { BAD_MESSAGE, Conversation } from "../../table/room/conversation.ts";
import type { Rooms } from "../rooms.ts";
import { hasMoreValuesThan } from "../storage/json-size.ts";
import { Connection } from "./connection.ts";
import { asRejection } from "./rejection.ts";

const greetingTime = 10_000;
const tooLarge = 1009;
const serverFault = 1011;
const mostValues = 2_000_000;

/** Joins a socket to the room that its key opens. Until then it holds a share, which `release` hands back. */
export function handleSocket(socket: WebSocket, rooms: Rooms, release: (() => void) | undefined): void {
  if (!release) {
    socket.terminate();
    return;
  }
  socket.on("close", release);
  const connection = new Connection(socket);
  const silence = setTimeout(() => connection.close(BAD_MESSAGE, "Say hello first."), greetingTime).unref();

  const conversation = new Conversation(connection, ({ table, key }) => {
    clearTimeout(silence);
    try {
      const { room, guest } = rooms.admit(table, key);
      connection.rateLimit = room.rateLimitOf(guest.id);
      room.enter(connection, guest);
      release();
      return room;
    } catch (error) {
      const { statusCode, message } = asRejection(error);
      const code = statusCode === 401 ? turnedAway.unknownKey : statusCode === 404 ? turnedAway.noTable : serverFault;
      connection.close(code, message);
      return undefined;
    }
  });

  connection.onClose = () => conversation.end();
  connection.onText = (text) => {
    rooms.noticeHostReset();
    if (!connection.open) return;
    if (!hasMoreValuesThan(text, mostValues)) conversation.hear(text);
    else connection.close(tooLarge, "That message is past the limit of 2,000,000 values.");
  };
}
