import { Readable } from "node:stream";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import type { PictureSource } from "../../../table/adventures/zip.ts";
import { adventureFiles, journalFiles, zipped } from "../../../table/adventures/zip.ts";
import { listPages, readPage, searchPages } from "../../../table/pages/reading.ts";
import type { Guest } from "../../../table/room/ports.ts";
import type { HostedRoom } from "../../hosted-room.ts";
import { mediaType } from "../../pictures/codec.ts";
import type { Services } from "../../services.ts";
import { Rejection } from "../rejection.ts";
import { attach, keyOf, parameter, parsed } from "./request.ts";

const pagesQuery = z.object({ q: z.string().max(200).optional() });

/** The journal, as a seat may read it. */
export function pageRoutes(app: FastifyInstance, services: Services): void {
  const seated = (request: FastifyRequest): { room: HostedRoom; guest: Guest } =>
    services.rooms.admit(parameter(request, "table"), keyOf(request));

  const picturesOf =
    ({ id: table }: HostedRoom): PictureSource =>
    async (id) => {
      const bytes = await services.pictures.shown(table, id);
      return bytes && { bytes, type: await mediaType(bytes) };
    };

  app.get("/pages", (request) => {
    const { room, guest } = seated(request);
    const { q } = parsed(pagesQuery, request.query);
    return q ? searchPages(room.table.state, guest, q) : listPages(room.table.state, guest);
  });

  app.get("/pages/:page", (request) => {
    const { room, guest } = seated(request);
    const page = readPage(room.table.state, parameter(request, "page"), guest);
    if (!page) throw new Rejection(404, "That page is no longer in the journal.");
    return page;
  });

  app.get("/adventure.zip", (request, reply) => {
    const { room, guest } = seated(request);
    if (guest.role !== "gm") throw new Rejection(403, "Only the GM can do that.");
    const files = adventureFiles(picturesOf(room), room.table);
    return attach(reply, room.table.state.name, "zip", "application/zip").send(Readable.from(zipped(files)));
  });

  app.get("/pages.zip", (request, reply) => {
    const { room, guest } = seated(request);
    const files = journalFiles(picturesOf(room), room.table.state, guest);
    return attach(reply, room.table.state.name, "zip", "application/zip").send(Readable.from(zipped(files)));
  });
}
