// How long other tables wait while a table of ten times the usual size changes its rules, is exported or is deleted.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { call, Device, makeTable } from "../scripts/client.mjs";
import { launch } from "../scripts/launch.mjs";

const game = "alea-iacta-est";
const [rounds, sheets, lines, seats] = [5, 60, 5000, 6];

const partOf = (doc, ...keys) => keys.reduce((part, key) => part.pairs.find((pair) => pair.key === key).value, doc);

/** The game with copies of its items and creatures, until its text is ten times as long. */
function enlarged(text) {
  const doc = JSON.parse(text);
  const lists = [partOf(doc, "lists", "items", "entries"), partOf(doc, "creatures")];
  const originals = lists.map(({ pairs }) => [...pairs]);
  for (let copy = 2; JSON.stringify(doc).length < 10 * text.length; copy++) {
    for (const [index, { pairs }] of lists.entries()) {
      pairs.push(...originals[index].map(({ key, value }) => ({ key: `${key} ${copy}`, value })));
    }
  }
  return doc;
}

/** Another table's seat, on a thread of its own. It asks all the time, and tells the longest that it has waited. */
function startBystander(server, ticket) {
  const script = `
    import { parentPort, workerData } from "node:worker_threads";
    const { Device } = await import(workerData.client);
    const device = await Device.connect(workerData.server, workerData.ticket);
    let longest = 0;
    parentPort.on("message", () => { parentPort.postMessage(longest); longest = 0; });
    for (;;) {
      const start = performance.now();
      await device.settle();
      longest = Math.max(longest, performance.now() - start);
      await new Promise((done) => setTimeout(done, 6));
    }`;
  const client = new URL("../scripts/client.mjs", import.meta.url).href;
  const workerData = { client, server: { origin: server.origin }, ticket };
  const worker = new Worker(new URL(`data:text/javascript,${encodeURIComponent(script)}`), { workerData });
  const longest = () => new Promise((done) => worker.once("message", done).postMessage(""));
  return { longest, stop: () => worker.terminate() };
}

async function must(device, command) {
  const reply = await device.send(command);
  if (reply.type !== "done") throw new Error(reply.reason);
}

const data = await mkdtemp(join(tmpdir(), "rulewright-holdups-"));
const server = await launch({ data });
const bystander = startBystander(server, (await makeTable(server, { game })).gm);
const waits = new Map();

async function timed(what, work) {
  await sleep(200);
  await bystander.longest();
  await work();
  await sleep(50);
  waits.set(what, [...(waits.get(what) ?? []), await bystander.longest()]);
}

try {
  for (let round = 0; round < rounds; round++) {
    const names = Array.from({ length: seats }, (_, index) => `Player ${"ABCDEF"[index]}`);
    const table = await makeTable(server, { game, adventure: "starter" }, names);
    const devices = await Promise.all([table.gm, ...table.players].map((ticket) => Device.connect(server, ticket)));
    const [gm] = devices;
    const doc = enlarged(gm.welcome.view.rules.doc);
    partOf(doc, "name").text = `Version ${round}`;
    await must(gm, { type: "table.rules", doc: JSON.stringify(doc) });
    const creature = partOf(doc, "creatures").pairs[0].key;
    await must(gm, { type: "creature.add", groups: [{ who: { creature }, side: "Foes", count: sheets }] });
    const speakers = devices.map(async (device) => {
      for (let line = 0; line < lines / devices.length; line++)
        await must(device, { type: "chat", text: `Line ${line}` });
    });
    await Promise.all(speakers);

    await timed("Nothing (the baseline)", () => sleep(300));
    const items = partOf(doc, "lists", "items", "entries").pairs;
    items.push({ key: "Kazoo", value: items[0].value });
    await timed("Adding an item", () => must(gm, { type: "table.rules", doc: JSON.stringify(doc), added: "Kazoo" }));
    partOf(doc, "name").text += ", revised";
    items.splice(-2, 1);
    await timed("A new version of the rules", () => must(gm, { type: "table.rules", doc: JSON.stringify(doc) }));
    await timed("Undoing that", () => must(gm, { type: "undo" }));
    await timed("Exporting", () => call(server, `GET /tables/${table.id}/export`, server.hostKey));
    await timed("Deleting", () => call(server, `DELETE /tables/${table.id}`, server.hostKey));
  }
  const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];
  for (const [what, times] of waits) {
    const isOver = median(times) >= 50;
    console.log(`${what}: other tables wait up to ${median(times).toFixed(0)} ms${isOver ? " (over 50 ms)" : ""}`);
    if (isOver) process.exitCode = 1;
  }
} finally {
  await bystander.stop();
  await server.stop();
  await rm(data, { recursive: true, force: true });
}
