// How long other tables wait while a table of ten times the usual size changes its rules, is exported or is deleted.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { call, Device, makeTable } from "../scripts/client.mjs";
import { launch } from "../scripts/launch.mjs";
import { startBystander } from "./support/bystander.mjs";
import { median } from "./support/race.mjs";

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
