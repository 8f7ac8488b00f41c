// The server under a crowd, beside a bare relay; and how the length of a table's log affects opening it.
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Device, makeTable } from "../scripts/client.mjs";
import { dist, launch } from "../scripts/launch.mjs";
import { root } from "../scripts/shell.mjs";
import { commandFor, misbehave, play, realTable, relayTable, wish } from "./support/load-crowd.mjs";

const { startServer } = await import(pathToFileURL(join(dist, "server", "server.js")));
const tableCount = 200;
const rounds = 5;
const seconds = 4;

const folder = await mkdtemp(join(tmpdir(), "rulewright-load-"));
const running = [];

async function start(options) {
  running.push(await launch(options));
  return running.at(-1);
}

function quantile(times, share) {
  return times.toSorted((a, b) => a - b)[Math.floor(share * (times.length - 1))];
}

function report(what, figure, target, holds) {
  console.log(`${what}: ${figure} (${holds ? "within" : "MISSES"} the target of ${target})`);
  if (!holds) process.exitCode = 1;
}

function compare(what, time, baseline, most) {
  const figure = `${time.toFixed(1)} ms against ${baseline.toFixed(1)} ms, ${(time / baseline).toFixed(2)} times`;
  report(what, figure, `${most} times`, time / baseline <= most);
}

/** Loaded into the server's process, to tell its peak memory on any system. */
const gauge = 'data:text/javascript,process.on("message",()=>process.send(process.resourceUsage().maxRSS))';

async function crowd() {
  const data = join(folder, "crowd");
  const env = { ...process.env, NODE_OPTIONS: `--import=${gauge.replaceAll('"', "'")}` };
  const server = await start({ data, env, stdio: ["ignore", "pipe", "pipe", "ipc"] });
  const relay = await start({ data: folder, program: join(root, "bench", "support", "relay.mjs") });
  const [ours, bare] = [[], []];
  for (let number = 0; number < tableCount; number++) {
    ours.push(await realTable(server));
    bare.push(await relayTable(relay, number));
  }
  await play(bare, 2);
  await play(ours, 4);

  const times = { bare: [], ours: [], disturbed: [] };
  for (let round = 0; round < rounds; round++) {
    times.bare.push(await play(bare, seconds));
    times.ours.push(await play(ours, seconds));
    const stop = misbehave(await realTable(server));
    times.disturbed.push(await play(ours, seconds));
    stop();
  }
  server.child.send("peak");
  const megabytes = (await once(server.child, "message"))[0] / 1024;
  await Promise.all([server.stop("SIGKILL"), relay.stop("SIGKILL")]);

  console.log(`${tableCount} tables of 6 seats, a command a second each, timed from command to last seat`);
  for (const [name, all] of Object.entries(times))
    console.log(`  median, ${name}: ${quantile(all.flat(), 0.5).toFixed(2)} ms`);
  const p99 = (name) =>
    quantile(
      times[name].map((round) => quantile(round, 0.99)),
      0.5,
    );
  compare("p99, against the bare relay", p99("ours"), p99("bare"), 3);
  compare("p99 while one seat floods and one stops reading, against the bare relay", p99("disturbed"), p99("bare"), 3);
  report("Peak memory", `${megabytes.toFixed(0)} MB`, "500 MB", megabytes < 500);

  const { database, stop } = await startServer({ data, port: 0 });
  const count = "SELECT count(*) AS kept FROM entries WHERE table_id = ? AND command IS NOT NULL";
  const lost = ours.map(({ id, acknowledged }) => acknowledged + 5 - database.get(count, id).kept);
  await stop();
  const total = lost.reduce((sum, some) => sum + Math.abs(some), 0);
  report("Commands lost or doubled after kill -9", total, 0, total === 0);
}

async function opening() {
  const data = join(folder, "long");
  const { database, keys, listener, rooms, stop } = await startServer({ data, port: 0 });
  database.all("PRAGMA synchronous = OFF");
  const tickets = [];
  for (const length of [1000, 1000, 100_000]) {
    const { id, players } = await makeTable({ origin: listener.origin, hostKey: keys.mint("host") }, wish, ["Ana"]);
    const room = rooms.get(id);
    const [actor] = Object.keys(room.table.state.actors);
    for (let turn = 1; turn < length; turn++) room.perform(room.table.gm, `${turn}`, commandFor(actor, turn));
    if (room.table.seq !== length) throw new Error("Some commands were refused.");
    tickets.push(players[0]);
  }
  await stop();

  const [warmUp, short, long] = tickets.map((ticket) => ({ ticket, times: [] }));
  for (let round = 0; round < 6; round++) {
    const server = await start({ data });
    for (const { ticket, times } of round % 2 ? [warmUp, short, long] : [warmUp, long, short]) {
      const begun = performance.now();
      await Device.connect(server, ticket);
      times.push(performance.now() - begun);
    }
    await server.stop("SIGKILL");
  }
  compare("Opening 100,000 entries, against 1,000", quantile(long.times, 0.5), quantile(short.times, 0.5), 2);
}

try {
  await crowd();
  await opening();
} finally {
  await Promise.all(running.map((server) => server.stop("SIGKILL")));
  await rm(folder, { recursive: true, force: true, maxRetries: 3 });
}
