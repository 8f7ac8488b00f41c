// A table of 2,000 pages and 500 sheets, beside a new one: opening it on a server that has just started, what a player
// is sent on sitting down, and searching. The sheets are once people in the journal, and once characters at the table.
import { randomUUID } from "node:crypto";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
import { call, Device, makeTable } from "../scripts/client.mjs";
import { dist, launch } from "../scripts/launch.mjs";
import { median } from "./support/race.mjs";

const [PAGES, SHEETS, RUNS] = [2000, 500, 3];
const game = "death-and-dinosaurs";

let seed = 14;
const below = (limit) => {
  seed = (seed * 48271) % 2147483647;
  return seed % limit;
};
const word = () => Array.from({ length: 2 + below(2) }, () => "bdfgklmnprst"[below(12)] + "aeiou"[below(5)]).join("");
const words = (count) => Array.from({ length: count }, word).join(" ");
const page = (index) => ({
  title: `Page ${index}`,
  folder: `Part ${index % 40}`,
  text: `${words(150)} [[Page ${below(PAGES)}]]\n\n%%hush ${words(30)}%%\n\n${words(150)}`,
});

async function timed(work) {
  const start = performance.now();
  const result = await work();
  return [performance.now() - start, result];
}

/** Every page is shown, which is the most work that a player's search can be. */
function fill(room, sheetsAre) {
  const send = (command) => {
    const { reason } = room.perform(room.table.gm, randomUUID(), command);
    if (reason) throw new Error(reason);
  };
  send({ type: "page.import", pages: Array.from({ length: PAGES }, (_, index) => page(index)) });
  const heroes = Object.values(room.table.state.actors);
  const sheets = Array.from({ length: SHEETS - heroes.length }, (_, index) => ({
    ...heroes[index % heroes.length].data,
    name: words(2),
    money: below(100),
  }));
  // Showing 2,000 pages one by one would take longer than all the rest.
  const pages = Object.entries(room.table.state.pages).map(([id, it]) => [id, { ...it, readers: "all" }]);
  room.table.state = { ...room.table.state, pages: Object.fromEntries(pages) };
  if (sheetsAre === "characters") for (const data of sheets) send({ type: "character.add", data });
  else
    send({ type: "page.import", pages: sheets.map((data) => ({ title: data.name, person: { numbers: { data } } })) });
}

const data = await mkdtemp(join(tmpdir(), "rulewright-"));
// The tables are filled in this process, since a seat's commands are held to a tenth of the server's time.
const { startServer } = await import(pathToFileURL(join(dist, "server", "server.js")));
const filling = await startServer({ port: 0, data });
const host = { origin: filling.listener.origin, hostKey: filling.keys.mint("host") };
const tables = {};
for (const kind of ["new", "people", "characters"]) {
  tables[kind] = { ...(await makeTable(host, { game, adventure: "starter" }, ["Pat"])), opening: [] };
  const room = filling.rooms.get(tables[kind].id);
  if (kind !== "new") fill(room, kind);
  // The GM who fills a table has it on their screen.
  room.table.view(room.table.gm);
  filling.store.save(room.id, room.table);
}
await filling.stop();

let server = await launch({ data });
try {
  for (let run = 0; run < RUNS; run++) {
    for (const table of Object.values(tables)) {
      await server.stop();
      server = await launch({ data });
      const [time, device] = await timed(() => Device.connect(server, table.players[0]));
      table.opening.push(time);
      table.sent = deflateRawSync(JSON.stringify(device.welcome)).length;
      device.close();
    }
  }
  for (const [kind, { opening, sent }] of Object.entries(tables)) {
    const what = kind === "new" ? "A new table" : `2,000 pages, and 500 sheets as ${kind}`;
    const ratio = (median(opening) / median(tables.new.opening)).toFixed(1);
    console.log(
      `${what}: opens in ${median(opening).toFixed(0)} ms (${ratio}× a new one); a player's welcome is ${(sent / 1000).toFixed(1)} kB compressed`,
    );
  }
  const { id, players } = tables.people;
  for (const [who, key] of [
    ["The GM", server.hostKey],
    ["A player", players[0].key],
  ]) {
    for (const [what, query] of [
      ["a common word", "ba"],
      ["two rare words", "bado kilu"],
      ["a word in every secret", "hush"],
    ]) {
      const times = [];
      for (let run = 0; run < 11; run++)
        times.push((await timed(() => call(server, `GET /tables/${id}/pages?q=${query}`, key)))[0]);
      console.log(
        `${who} searches for ${what}: ${median(times).toFixed(1)} ms, and ${times[0].toFixed(0)} ms the first time`,
      );
    }
  }
} finally {
  await server.stop();
  await rm(data, { recursive: true, force: true, maxRetries: 3 });
}
