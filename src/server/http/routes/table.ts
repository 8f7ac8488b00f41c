import { Readable } from "node:stream";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { logMarkdown, logPage, PAGE, type Viewer } from "../../../table/log/log.ts";
import { type Link, type LinkKind, largestPicture } from "../../../table/protocol/api.ts";
import type { LogPage } from "../../../table/protocol/messages.ts";
import type { Guest } from "../../../table/room/ports.ts";
import { TOP_LEVEL } from "../../../table/scenes/tiles.ts";
import type { LogLine } from "../../../table/state/journal-entry.ts";
import type { Role } from "../../../table/state/state.ts";
import type { HostedRoom } from "../../hosted-room.ts";
import { mediaType } from "../../pictures/codec.ts";
import type { Services } from "../../services.ts";
import { breathing } from "../rate-limit.ts";
import { Rejection } from "../rejection.ts";
import { attach, bytesOf, keyOf, parameter, parsed } from "./request.ts";

const logQuery = z.object({ before: z.string().optional(), q: z.string().max(200).optional() });
const index = z.coerce
  .number()
  .int()
  .min(0)
  .max(2 ** TOP_LEVEL);
const tileAddress = z.object({ level: index.max(TOP_LEVEL), column: index, row: index });
const newLink = z.object({ kind: z.enum(["invite", "gm", "tv"]) });

/** What can be done from a seat, besides what goes over its socket. */
export function tableRoutes(app: FastifyInstance, services: Services): void {
  const { archive, claims, keys, listener, pictures, rooms, store } = services;

  const seated = (request: FastifyRequest, ...roles: Role[]): { room: HostedRoom; guest: Guest } => {
    const admitted = rooms.admit(parameter(request, "table"), keyOf(request));
    if (roles.length === 0 || roles.includes(admitted.guest.role)) return admitted;
    throw new Rejection(403, roles.includes("player") ? "This screen can only watch." : "Only the GM can do that.");
  };

  // Before the body is read, so that a stranger cannot make the server hold an upload.
  app.addHook("onRequest", async (request) => void seated(request));

  app.post("/links", (request): Link => {
    const { room } = seated(request, "gm");
    return { ...mintLink(services, room, parsed(newLink, request.body).kind), network: listener.network };
  });
  app.delete("/invites", (request) => {
    keys.revoke("invite", seated(request, "gm").room.id);
    return {};
  });
  app.delete("/seats/:seat/keys", (request) => {
    seated(request, "gm").room.signOut(parameter(request, "seat"));
    return {};
  });
  app.post("/claims/:claim", (request) => {
    const { room } = seated(request, "gm");
    const { approve } = parsed(z.object({ approve: z.boolean() }), request.body);
    try {
      claims.settle(room.id, parameter(request, "claim"), approve);
    } finally {
      room.announce();
    }
    return {};
  });

  app.get("/log", (request) => {
    const { room, guest } = seated(request);
    return searchLog(services, room, guest, parsed(logQuery, request.query));
  });
  app.get("/log.md", (request, reply) => {
    const { room, guest } = seated(request);
    const { state, seq } = room.table;
    async function* text(): AsyncGenerator<string> {
      const pieces = logMarkdown(state.name, store.oldestFirst(room.id, 0, seq), guest);
      for await (const some of breathing(pieces)) yield some.join("");
    }
    return attach(reply, state.name, "md", "text/markdown; charset=utf-8").send(Readable.from(text()));
  });
  app.get("/export", (request, reply) => {
    const { id, table } = seated(request, "gm").room;
    return attach(reply, table.state.name, "rulewright", "application/octet-stream").send(archive.export(id, table));
  });

  app.post("/pictures", { bodyLimit: largestPicture }, (request) => {
    const { room, guest } = seated(request, "gm", "player");
    if (room.closedBecause) throw new Rejection(409, room.closedBecause);
    return pictures.add(room, guest.id, bytesOf(request));
  });
  app.get("/scenes/:scene/tiles/:level/:column/:row", async (request, reply) => {
    const { room, guest } = seated(request);
    const tile = await room.tile(guest.id, parameter(request, "scene"), parsed(tileAddress, request.params));
    if (!tile) throw new Rejection(404, "There is no such tile.");
    return reply.type("image/webp").send(tile);
  });

  app.get("/pictures/:picture", async (request, reply) => {
    const { room, guest } = seated(request);
    const id = parameter(request, "picture");
    const bytes =
      guest.role === "gm"
        ? await pictures.original(room.id, id)
        : room.table.pictures(guest.id).has(id) && (await pictures.shown(room.id, id));
    if (!bytes) throw new Rejection(404, "There is no such picture.");
    reply.headers({ "cache-control": "private, max-age=31536000, immutable", vary: "authorization" });
    return reply.type(await mediaType(bytes)).send(bytes);
  });
}

function mintLink({ keys }: Services, room: HostedRoom, kind: LinkKind): Omit<Link, "network"> {
  if (kind === "invite") {
    const key = keys.mint("invite", room.id);
    return { key, path: `/join#${key}` };
  }
  const screen = Object.keys(room.table.state.seats).find((seat) => room.roleOf(seat) === "tv");
  const seat = kind === "gm" ? room.table.gm : screen;
  const key = seat === undefined ? room.addSeat("Shared screen", "tv").key : keys.mint("seat", room.id, seat);
  return { key, path: `/table/${room.id}#key=${key}` };
}

async function searchLog(
  { store }: Services,
  { id, table }: HostedRoom,
  viewer: Viewer,
  { before, q: search }: z.infer<typeof logQuery>,
): Promise<LogPage> {
  const end = before ? store.seqOf(id, before) : table.seq + 1;
  if (end === undefined) throw new Rejection(404, "The log has no such line.");
  let lines: LogLine[] = [];
  for await (const entries of breathing(store.newestFirst(id, end - 1))) {
    const page = logPage(entries, viewer, { size: PAGE - lines.length, search });
    lines = [...page.lines, ...lines];
    if (page.more) return { lines, more: true };
  }
  return { lines, more: false };
}
