import { spawnSync } from "node:child_process";
import { copyFileSync, cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli } from "../../scripts/launch.mjs";
import { turnedAway } from "../../src/table/protocol/api.ts";
import { chat, folderWith, mapOf, png, serve, wholeChat } from "./support.ts";

const inBackups = (data: string, ending: string) =>
  readdirSync(join(data, "backups"))
    .filter((name) => name.endsWith(ending))
    .map((name) => join(data, "backups", name));

/** As the docs say to restore a backup, but into a fresh folder that shares the other files. */
function restored(data: string, backup: string) {
  const fresh = folderWith();
  cpSync(data, fresh, { recursive: true, filter: (path) => !/rulewright\.db|server\.lock/.test(path) });
  copyFileSync(backup, join(fresh, "rulewright.db"));
  return serve({ data: fresh });
}

test("a deleted table comes back from a backup with its pictures", async () => {
  const first = await serve();
  const { id, gm } = await first.table();
  const picture = await first.asHost(`POST /tables/${id}/pictures`, png);
  await (await first.connect(gm)).send({ type: "map.set", map: mapOf(picture.id) });
  await first.stop();
  const backup = join(folderWith(), "backup.db");
  copyFileSync(inBackups(first.data, ".db").at(-1), backup);

  const second = await serve({ data: first.data });
  await second.asHost(`DELETE /tables/${id}`);
  await second.stop();
  await (await serve({ data: first.data })).stop();
  const third = await restored(first.data, backup);
  expect(await third.asHost(`GET /tables/${id}/pictures/${picture.id}`)).toEqual(png);
});

test("every command that is acknowledged during a delete is in the export that is kept", async () => {
  const server = await serve();
  const { id, gm } = await server.table();
  const device = await server.connect(gm);
  const acknowledged = [];
  const deleting = server.asHost(`DELETE /tables/${id}`);
  for (let count = 0; ; count++) {
    const reply = await device.send(chat(`Line ${count}`)).catch(() => undefined);
    if (!reply) break;
    if (reply.type === "done") acknowledged.push(`Line ${count}`);
    else expect(reply.reason).toBe("The host is deleting this table.");
  }
  await deleting;
  const back = await server.asHost("POST /import", readFileSync(inBackups(server.data, ".rulewright")[0]));
  expect(await wholeChat(server, { table: back.id, key: server.hostKey })).toEqual(acknowledged);
});

test("resetting the host's link ends open windows, and no backup brings the old key back", async () => {
  const first = await serve();
  const { gm, players } = await first.table(["Pat"]);
  await first.stop();
  const backup = join(folderWith(), "backup.db");
  copyFileSync(inBackups(first.data, ".db").at(-1), backup);

  const server = await serve({ data: first.data });
  const [host, pat] = [await server.connect(gm), await server.connect(players[0])];
  const reset = spawnSync(process.execPath, [cli, "host-link", "--reset", "--data", first.data], { encoding: "utf8" });
  expect(await host.closed).toBe(turnedAway.unknownKey);
  expect((await pat.send(chat("Still here"))).type).toBe("done");
  expect((await server.request("GET /home", gm.key)).status).toBe(401);
  expect((await server.request("GET /home", reset.stdout.trim().split("=")[1])).status).toBe(200);
  await server.stop();

  expect((await (await restored(first.data, backup)).request("GET /home", gm.key)).status).toBe(401);
});

test("what a killed import left is gone at the next start, and a whole table is not", async () => {
  const first = await serve();
  const { id, gm } = await first.table(["Pat"]);
  await (await first.connect(gm)).send(chat("Hello"));
  const picture = await first.asHost(`POST /tables/${id}/pictures`, png);
  const orphan = "0123456789abcdef";
  first.store.appendAll(orphan, [...first.store.oldestFirst(id)]);
  mkdirSync(join(first.data, "pictures", orphan));
  writeFileSync(join(first.data, "pictures", orphan, picture.id), png);
  await first.stop();

  const server = await serve({ data: first.data });
  expect(server.database.all("SELECT DISTINCT table_id AS id FROM entries")).toEqual([{ id }]);
  expect(existsSync(join(first.data, "pictures", orphan))).toBe(false);
  expect(await wholeChat(server, gm)).toEqual(["Hello"]);
  expect(await server.asHost(`GET /tables/${id}/pictures/${picture.id}`)).toEqual(png);
});

test("a request for a seat that a restart forgot has lapsed, and only the GM's no is a refusal", async () => {
  const first = await serve();
  const { id, invite, players } = await first.table(["Pat"]);
  const ask = () => first.call("POST /claims", invite.key, { seat: players[0].seat });
  const [refused, forgotten] = [await ask(), await ask()];
  await first.asHost(`POST /tables/${id}/claims/${first.claims.at(id)[0].id}`, { approve: false });
  expect(await first.call("GET /claim", refused.key)).toEqual({ status: "refused" });
  await first.stop();
  expect(await (await serve({ data: first.data })).call("GET /claim", forgotten.key)).toEqual({ status: "lapsed" });
});

test("the database asks for writes to pass the drive's cache", async () => {
  const { database } = await serve();
  expect(database.all("PRAGMA fullfsync")).toEqual([{ fullfsync: 1 }]);
  expect(database.all("PRAGMA synchronous")).toEqual([{ synchronous: 2 }]);
});
