import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { dist } from "../../scripts/launch.mjs";
import { Sqlite } from "../../src/server/storage/sqlite.ts";
import { changedMeanings } from "../../src/table/migrations/changed-meanings.ts";
import { gameFrom } from "../support/games.ts";
import { Evening } from "../table/support.ts";
import { folderWith, pixels, png, serve, wholeChat } from "./support.ts";

// The first release wrote these files, and every later one has to open them whole. Never make them again.
//
// Both hold one table, where ties hit. In round 2, on a map with a picture, Pat's Ana (16 of 20 hit points, +5, a d8
// knife) has typed a 5 to attack the Beast (Defense 10, 7 hit points), and is asked for her damage. The Beast is
// Dazzled until its turn, a Lurker is hidden, and the GM has called for Ana's Stealth.
const fixture = (name: string) => readFileSync(new URL(`../fixtures/format-1/${name}`, import.meta.url));
const [TABLE, PICTURE, PATS_SEAT, PATS_KEY] = ["bd979d6e51f0f1f3", "1db9ff145751602c", "9d755d91ea2460f3", "pat"];

async function playOn(server, ticket) {
  const { table } = ticket;
  const gm = { table, key: server.hostKey };
  const viewOf = async (who) => (await server.connect(who)).welcome.view;
  const names = ({ actors, fight }) => fight.order.map((id) => actors[id].name);
  const [master, pat] = [await server.connect(gm), await server.connect(ticket)];
  const done = async (device, command) => expect(await device.send(command)).toMatchObject({ type: "done" });

  const { view } = master.welcome;
  const [ana, beast] = view.fight.order;
  expect((await server.asHost("GET /home")).tables).toMatchObject([{ name: "Friday", players: ["Pat"] }]);
  expect([names(view), names(pat.welcome.view)]).toEqual([
    ["Ana", "Beast", "Lurker A"],
    ["Ana", "Beast"],
  ]);
  expect(view).toMatchObject({
    fight: { round: 2, active: ana, placed: true },
    actors: { [ana]: { data: { hp: 16 }, place: { x: 1, y: 1 } }, [beast]: { effects: ["Dazzled"] } },
  });
  const pagesOf = (key) => server.call(`GET /tables/${table}/pages`, key);
  const [notes] = await pagesOf(gm.key);
  expect(await server.asHost(`GET /tables/${table}/pages/${notes.id}`)).toMatchObject({
    title: "Notes",
    text: "The cook did it",
  });
  expect(await pagesOf(ticket.key)).toEqual([]);
  const picture = (key) => server.call(`GET /tables/${table}/pictures/${view.map.picture.id}`, key);
  expect(await picture(gm.key)).toEqual(png);
  expect(await pixels(await picture(ticket.key))).toEqual(await pixels(png));
  expect(await wholeChat(server, ticket)).toEqual(["Ünïcode 🎲"]);
  const log = String(await server.call(`GET /tables/${table}/log.md`, ticket.key));
  expect(log).toMatch(/Rolled 2d6 \+ 1.*Ana rolls Stealth.*A fight begins.*Round 2/s);
  expect(log).not.toContain("Lurker");

  await done(master, { type: "undo" });
  await done(pat, { type: "pending.dice", pending: Object.keys(view.pending)[0], face: 4 });
  await done(pat, { type: "call.roll", call: Object.keys(view.calls)[0], actor: ana });
  await done(pat, { type: "fight.next", actor: ana });
  const after = await viewOf(gm);
  expect(after.fight.active).toBe(beast);
  expect(after.actors[beast]).toMatchObject({ data: { hp: 7 - 4 }, effects: [] });
  expect([after.actors[ana].condition, after.calls, after.pending]).toEqual(["unhurt", {}, {}]);

  await done(master, { type: "fight.join", groups: [], encounter: Object.keys(view.gm.encounters)[0] });
  expect(names(await viewOf(gm)).length).toBeGreaterThan(3);
}

test("a data folder of format 1 opens with its keys and drafts, and its table plays on", async () => {
  const data = folderWith({
    "rulewright.db": gunzipSync(fixture("rulewright.db.gz")),
    [`pictures/${TABLE}/${PICTURE}`]: png,
  });
  const server = await serve({ data });
  const draft = (await server.asHost("GET /home")).games.find(({ source }) => source === "draft");
  expect(await server.asHost(`GET /games/${draft.id}/files`)).toEqual({ "game.yaml": "name: Homemade" });
  await playOn(server, { table: TABLE, key: PATS_KEY });
});

test("an export of format 1 imports, and its table plays on", async () => {
  const server = await serve();
  const { id } = await server.asHost("POST /import", fixture("friday.rulewright"));
  await playOn(server, { table: id, key: server.keys.mint("seat", id, PATS_SEAT) });
});

const oldFolder = () => folderWith({ "rulewright.db": gunzipSync(fixture("rulewright.db.gz")) });

function formatOf(file: string): number {
  return new Sqlite(file).prepare("PRAGMA user_version").all()[0].user_version;
}

test("undo reaches back through all that was done in format 1, and redo comes forward again", async () => {
  const server = await serve({ data: oldFolder() });
  const gm = { table: TABLE, key: server.hostKey };
  const device = await server.connect(gm);
  const play = async () => {
    const { actors, fight, map, calls } = (await server.connect(gm)).welcome.view;
    return { actors, fight, map, calls };
  };
  const before = await play();
  const steps = Object.keys(device.welcome.view.gm.undoable);
  for (const _ of steps) expect((await device.send({ type: "undo" })).reason).toBeUndefined();
  expect(await play()).toEqual({ actors: {}, fight: null, map: null, calls: {} });
  for (const _ of steps) expect((await device.send({ type: "redo" })).reason).toBeUndefined();
  expect(await play()).toEqual(before);
});

test("the database is copied first, and the GM is told once of a rule that is read differently", async () => {
  const data = oldFolder();
  const notices = async (server) =>
    (await server.connect({ table: TABLE, key: server.hostKey })).welcome.view.gm.notices;
  const first = await serve({ data });
  const told = Object.entries(await notices(first)).filter(([, { text }]) => text.includes("was updated"));
  expect(told.map(([, { text }]) => text)).toEqual([expect.stringMatching(/maximum moves.*Hit points/)]);
  await (await first.connect({ table: TABLE, key: first.hostKey })).send({
    type: "notice.dismiss",
    notice: told[0][0],
  });
  await first.stop();
  expect(JSON.stringify(await notices(await serve({ data })))).not.toContain("was updated");

  const copies = readdirSync(join(data, "backups")).filter((name) => name.startsWith("format-1-"));
  expect(copies.map((name) => formatOf(join(data, "backups", name)))).toEqual([1]);
  expect(formatOf(join(data, "rulewright.db"))).toBe(2);
});

test("a server that is killed halfway through the upgrade has lost nothing", async () => {
  const data = oldFolder();
  mkdirSync(join(data, "pictures", TABLE), { recursive: true });
  writeFileSync(join(data, "pictures", TABLE, PICTURE), png);
  const built = (path) => JSON.stringify(pathToFileURL(join(dist, "server", path)).href);
  const script = `
    const { Store } = await import(${built("storage/store.js")});
    const { replace } = Store.prototype;
    Store.prototype.replace = function (id, entry) {
      if (entry.seq === 9) process.kill(process.pid, "SIGKILL");
      replace.call(this, id, entry);
    };
    await (await import(${built("server.js")})).startServer({ data: process.argv[1], port: 0 });`;
  const { signal } = spawnSync(process.execPath, ["--input-type=module", "-e", script, data], { timeout: 60_000 });
  expect(signal).toBe("SIGKILL");
  await playOn(await serve({ data }), { table: TABLE, key: PATS_KEY });
});

test.each([
  ["checks: { omen: { roll: d66, success: total > 30 } }", /d66 is now tens and units.*roll/],
  [
    "fields: { job: jobs }\nlists: { jobs: { entries: [A] }, spells: { fields: { for_job: jobs } } }",
    /mentions.*For job/,
  ],
  [
    "groups: { boxes: { when: size < 3, fields: { size: number }, entries: [A] } }\nvalues: { n: count(boxes) }",
    /Counts and sums.*Boxes/,
  ],
])("a table whose game has %s is told what changed", (rules, notice) => {
  const { state } = new Evening(gameFrom(`name: X\n${rules}`)).table;
  expect(changedMeanings(state)).toEqual([expect.stringMatching(notice)]);
});
