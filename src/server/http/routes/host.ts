import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { tableCopy } from "../../../game/document/doc.ts";
import { LIMITS } from "../../../game/limits.ts";
import { zipped } from "../../../table/adventures/zip.ts";
import type { Home, NewTable, TableSummary } from "../../../table/protocol/api.ts";
import { Table } from "../../../table/table.ts";
import { setUpAdventure } from "../../adventures.ts";
import { newId } from "../../auth/keys.ts";
import { STARTER } from "../../catalog.ts";
import { liveEnv } from "../../hosted-room.ts";
import { SiteMaker } from "../../publishing/site-maker.ts";
import type { Services } from "../../services.ts";
import { timeStamp } from "../../storage/backups.ts";
import { backupFolder } from "../../storage/data-folder.ts";
import { writeWhole } from "../../storage/durable.ts";
import { typedOrigin } from "../origins.ts";
import { Rejection } from "../rejection.ts";
import { attach, bytesOf, keyOf, name, parameter, parsed } from "./request.ts";

const largestImport = 2 ** 30;
const largestDraft = 16 * 2 ** 20;

const newTable = z.object({
  game: z.string(),
  name: name.optional(),
  options: z.record(name, z.union([z.string(), z.number(), z.boolean()]).transform(String)).optional(),
  adventure: z.string().optional(),
});

const fileName = name.regex(/^(?!.*\.\.)[^/\\:][^\\:]*$/, "must be a name inside the game's folder");
const draft = z.object({
  name,
  files: z
    .record(fileName, z.string())
    .refine((files) => Object.keys(files).length <= LIMITS.files, `is more than the limit of ${LIMITS.files} files`),
});

/** What only the host may do. */
export function hostRoutes(app: FastifyInstance, services: Services): void {
  const { archive, catalog, database, drafts, keys, listener, rooms, store } = services;

  app.addHook("onRequest", async (request) => {
    if (keys.find(keyOf(request))?.kind === "host") return;
    throw new Rejection(401, "Only the host can do that. The host's link is printed by `rulewright host-link`.");
  });

  app.get("/home", (): Home => ({ tables: store.summaries(), games: catalog.list(), network: listener.network }));
  app.get("/games/:game", (request) => catalog.get(parameter(request, "game")));
  app.get("/games/:game/files", (request) => catalog.files(parameter(request, "game")));

  const sites = new SiteMaker();
  app.addHook("onClose", () => sites.close());
  app.get("/games/:game/site.zip", async (request, reply) => {
    const id = parameter(request, "game");
    const { doc, problems, name } = catalog.get(id);
    if (!doc) throw new Rejection(422, `${name} has mistakes to mend first.`, problems);
    const { players } = parsed(z.object({ players: z.string().optional() }), request.query);
    const files = await sites.make({ doc, shelf: catalog.adventures(id), forPlayers: players !== undefined });
    return attach(reply, name, "zip", "application/zip").send(Readable.from(zipped(files)));
  });

  app.get("/network", () => listener.network);
  app.post("/network", async (request) => {
    await listener.setOpen(parsed(z.object({ open: z.boolean() }), request.body).open);
    return listener.network;
  });

  app.post("/internet", async (request) => {
    const { address } = parsed(z.object({ address: name.optional() }), request.body);
    if (address === undefined) await listener.internet.openTunnel(listener.port);
    else listener.internet.declare(typedOrigin(address));
    return listener.network;
  });
  app.delete("/internet", () => {
    listener.internet.close();
    return listener.network;
  });

  app.post("/tables", (request) => createTable(services, parsed(newTable, request.body)));
  app.post("/import", { bodyLimit: largestImport }, (request) => archive.import(bytesOf(request)));
  // Its pictures stay for as long as a backup can bring the table back.
  app.delete("/tables/:table", async (request) => {
    await rooms.remove(parameter(request, "table"), ({ id, table }) => {
      const kept = join(backupFolder(database.folder), `deleted-${timeStamp(new Date())}-${id}.rulewright`);
      return writeWhole(kept, (path) => pipeline(archive.export(id, table), createWriteStream(path)));
    });
    return {};
  });

  app.post("/drafts", { bodyLimit: largestDraft }, (request) => {
    const { name, files } = parsed(draft, request.body);
    return drafts.create(name, files);
  });
  app.get("/drafts/:draft", (request) => drafts.get(parameter(request, "draft")));
  app.put("/drafts/:draft", { bodyLimit: largestDraft }, (request) =>
    drafts.save({ id: parameter(request, "draft"), ...parsed(draft.extend({ revision: z.int() }), request.body) }),
  );
  app.delete("/drafts/:draft", (request) => {
    drafts.remove(parameter(request, "draft"));
    return {};
  });
}

async function createTable({ catalog, pictures, store }: Services, wish: NewTable): Promise<TableSummary> {
  const { doc, problems, adventures, ...game } = catalog.get(wish.game);
  if (!doc || problems.length > 0) throw new Rejection(422, `${game.name} has mistakes to mend first.`, problems);
  const adventure = adventures.find(({ id }) => id === wish.adventure);
  const isPrepared = wish.adventure !== undefined;
  if (isPrepared && !adventure && wish.adventure !== STARTER)
    throw new Rejection(404, `${game.name} has no such adventure.`);

  const name = wish.name ?? adventure?.name ?? game.name;
  const gm = { id: newId(), name: "GM" };
  // `tableCopy` drops file positions, which would reveal this computer's paths and triple the game's size.
  const setup = { name, doc: tableCopy(doc), options: wish.options ?? {}, gm, adventure: isPrepared };
  const table = Table.create(setup, liveEnv());
  if (!(table instanceof Table)) throw new Rejection(422, table.reason);
  const id = newId();
  const written = catalog.adventures(wish.game).find((it) => it.id === wish.adventure);
  try {
    const keep = async (bytes: Buffer): Promise<string> => (await pictures.add({ id, table }, table.gm, bytes)).id;
    const ready = written ? (await setUpAdventure(table, written, keep)).table : table;
    return store.add(id, ready, { game: game.name, source: game.id });
  } catch (error) {
    await pictures.remove(id);
    throw error;
  }
}
