import { copyFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test, vi } from "vitest";
import { backUp } from "../../src/server/storage/backups.ts";
import { Database } from "../../src/server/storage/database.ts";
import { chat, folderWith, mapOf, png, serve, wholeChat } from "./support.ts";

/** A clean folder that holds the last backup of a stopped server. */
function restored(data: string): string {
  const folder = folderWith();
  const last = readdirSync(join(data, "backups")).sort().at(-1);
  copyFileSync(join(data, "backups", last), join(folder, "rulewright.db"));
  return folder;
}

test("after a restart, or from the backup made on stopping, the table is as it was and can still undo", async () => {
  const first = await serve();
  const { gm } = await first.table(["Ana"]);
  const master = await first.connect(gm);
  await master.send({ type: "character.add", data: { name: "Kept" } });
  const before = (await first.connect(gm)).welcome;
  await first.stop();

  for (const data of [restored(first.data), first.data]) {
    const again = await (await serve({ data })).connect(gm);
    expect(again.welcome).toEqual(before);
    expect((await again.send({ type: "undo" })).type).toBe("done");
  }
});

test("a full disk refuses the command, says so, changes nothing, and play goes on once there is room", async () => {
  const server = await serve();
  const { gm } = await server.table();
  const master = await server.connect(gm);
  const notes = { type: "page.add", title: "Notes", text: "x".repeat(100_000) };
  const texts = () => Object.values(server.rooms.get(gm.table).table.state.pages).map(({ text }) => text);

  server.database.get("PRAGMA max_page_count = 1");
  expect(await master.send(notes, "notes")).toMatchObject({
    type: "refused",
    reason: expect.stringMatching(/is full/),
  });
  expect(master.messages.filter(({ type }) => type === "update")).toEqual([]);
  expect(texts()).toEqual([]);

  server.database.get("PRAGMA max_page_count = 100000");
  expect((await master.send(notes, "notes")).type).toBe("done");
  expect(texts()).toEqual([notes.text]);
});

test("a damaged, foreign or newer database is reported and left as it is", async () => {
  const server = await serve();
  await server.table(["Ana"]);
  await server.stop();
  const sound = readFileSync(join(server.data, "rulewright.db"));
  // SQLite's header keeps the format at byte 60 and the program's id at byte 68.
  const cases: [Buffer, RegExp][] = [
    [Buffer.from("Dear diary, ".repeat(100)), /is damaged.*backups/],
    [Buffer.alloc(0), /is damaged/],
    [sound.subarray(0, 8192), /is damaged/],
    [Buffer.from(sound).fill(7, 8192, 20_000), /is damaged/],
    [Buffer.from(sound).fill(3, 63, 64), /format 3, from a newer Rulewright/],
    [Buffer.from(sound).fill(1, 68, 72), /not a Rulewright database/],
  ];
  for (const [bytes, message] of cases) {
    const data = folderWith({ "rulewright.db": bytes, "backups/old.db": "" });
    await expect(serve({ data })).rejects.toThrow(message);
    expect(readFileSync(join(data, "rulewright.db")).equals(bytes)).toBe(true);
  }
});

test("backups keep the latest six and the last of each of fourteen days", async () => {
  const data = folderWith({ "backups/mine.db": "", "backups/2030-01-29-2030.db.partial": "" });
  const name = (day: number, hour: number) => `2030-01-${day}-${hour}00.db`;
  const range = (from: number, to: number) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
  for (const day of range(10, 29)) {
    for (const hour of range(10, 20)) writeFileSync(join(data, "backups", name(day, hour)), "");
  }
  const database = new Database(data);
  await backUp(database, new Date("2030-01-29T21:00Z"));
  database.close();
  expect(readdirSync(join(data, "backups")).sort()).toEqual([
    ...range(16, 28).map((day) => name(day, 20)),
    ...range(16, 21).map((hour) => name(29, hour)),
    "mine.db",
  ]);
});

test.each([
  [500, 1000],
  [2, 9_000_000],
])("%i writes of %i bytes move on from SQLite's log to the main file without being asked", async (count, size) => {
  const data = folderWith();
  const database = new Database(data);
  const page = "x".repeat(size);
  for (let number = 0; number < count; number++) database.set(`${number}`, page);
  await expect.poll(() => statSync(join(data, "rulewright.db")).size, { timeout: 60_000 }).toBeGreaterThan(500_000);
  await database.checkpoint();
  database.close();
});

test("a checkpoint never starts straight after another, or before a commit, when a write could reset the log", async () => {
  const database = new Database(folderWith());
  const background = vi.spyOn(database as never, "inBackground");
  database.transaction(() => {
    for (let number = 0; number < 1500; number++) database.set(`${number}`, "x");
    expect(background).not.toHaveBeenCalled();
  });
  await database.checkpoint();
  expect(background).toHaveBeenCalledTimes(1);
  expect(database.get("PRAGMA wal_autocheckpoint")).toMatchObject({ wal_autocheckpoint: 0 });
  database.close();
});

async function exportedTable() {
  const server = await serve();
  const files = { "game.yaml": "name: Homemade\nextends: death-and-dinosaurs" };
  const draft = await server.asHost("POST /drafts", { name: "Homemade", files });
  const { id, gm } = await server.table(["Ana"], { game: `draft:${draft.id}` });
  const picture = await server.asHost(`POST /tables/${id}/pictures`, png);
  const master = await server.connect(gm);
  await master.send({ type: "map.set", map: mapOf(picture.id) });
  await master.send(chat("Ünïcode 🎲\nand a second line"));
  const { welcome } = await server.connect(gm);
  return { server, id, picture, welcome, file: await server.asHost(`GET /tables/${id}/export`) };
}

test("a table exports as one file, with its game and pictures, and imports on a clean install", async () => {
  const { file, picture, welcome } = await exportedTable();
  const clean = await serve();
  const summary = await clean.asHost("POST /import", file);
  expect(summary).toMatchObject({ game: "Homemade", players: ["Ana"] });
  const master = await clean.connect({ table: summary.id, key: clean.hostKey });
  expect(master.welcome).toEqual(welcome);
  expect(await clean.asHost(`GET /tables/${summary.id}/pictures/${picture.id}`)).toEqual(png);
  expect((await master.send({ type: "undo" })).type).toBe("done");
});

test("an export that is damaged, cut short or newer is refused and leaves nothing behind", async () => {
  const { file } = await exportedTable();
  const text = gunzipSync(file).toString();
  const clean = await serve();
  const cases: [Buffer, RegExp][] = [
    [png, /not a table/],
    [file.subarray(0, -10), /cut short/],
    [gzipSync(text.replace(/\{"entry".*\n/, "")), /damaged/],
    [gzipSync(text.replace('"state":{', '"state":{},"rest":{')), /damaged/],
    [gzipSync(text.replace(/\{"picture":"\w+"/, '{"picture":"../escaped"')), /did not give it/],
    [gzipSync(text.replace('"format":2', '"format":3')), /newer Rulewright/],
  ];
  for (const [bytes, message] of cases) {
    expect((await clean.request("POST /import", clean.hostKey, bytes)).body.error).toMatch(message);
  }
  expect((await clean.asHost("GET /home")).tables).toEqual([]);
  expect(clean.database.all("SELECT * FROM entries")).toEqual([]);
});

test("a deleted table turns its players away, and can be imported again from among the backups", async () => {
  const { server, id } = await exportedTable();
  const master = await server.connect({ table: id, key: server.hostKey });
  await server.asHost(`DELETE /tables/${id}`);
  expect(await master.closed).toBe(4404);
  expect((await server.asHost("GET /home")).tables).toEqual([]);

  const kept = readdirSync(join(server.data, "backups")).find((name) => name.startsWith("deleted-"));
  const again = await server.asHost("POST /import", readFileSync(join(server.data, "backups", kept)));
  expect(await wholeChat(server, { table: again.id, key: server.hostKey })).toEqual(["Ünïcode 🎲\nand a second line"]);
});

test("a table opens without loading the sheets that have not changed since its snapshot", async () => {
  const server = await serve();
  const { gm } = await server.table([], { adventure: "starter" });
  const master = await server.connect(gm);
  const [fallen, later] = Object.keys(master.welcome.view.actors);
  const setHealth = (actor, value) => master.send({ type: "actor.edit", actor, edits: [{ path: ["hp"], value }] });
  await setHealth(fallen, 0);
  server.store.save(gm.table, server.rooms.get(gm.table).table);
  await setHealth(later, 1);

  const table = server.store.open(gm.table);
  const loading = vi.spyOn(table.cache, "actor");
  const { actors } = table.view(table.gm);
  expect(Object.values(actors).map(({ condition }) => condition)).toEqual(["out", "hurt", "unhurt", "unhurt"]);
  expect(loading.mock.calls.map(([, id]) => id)).toEqual([later]);
});
