// A scene with an 8000 px picture, 2,000 walls and 100 tokens: how long its import holds up another table, what a phone's
// first view of it weighs, and the longest task on the page's main thread while the GM drags in a fight.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { findBrowser, quietFlags } from "../scripts/browser.mjs";
import { call, Device, makeTable } from "../scripts/client.mjs";
import { launch } from "../scripts/launch.mjs";
import { startBystander } from "./support/bystander.mjs";
import { countingLink } from "./support/counting-link.mjs";
import { dungeonCreatures, dungeonMap, dungeonPicture, dungeonWalls, PIXELS } from "./support/dungeon.mjs";
import { against, figure, median } from "./support/race.mjs";

const [TOKENS, DRAGS, STEPS, LIMIT, ROUNDS] = [100, 4, 20, 50, 3];
const medianOf = (rounds, key) => median(rounds.map((round) => round[key]));

/** Imports the scene while another table is in play, and brings one player's character to it. */
async function importScene(server, bytes) {
  const table = await makeTable(server, { game: "death-and-dinosaurs" }, ["Pat"]);
  const [gm, pat] = [await Device.connect(server, table.gm), await Device.connect(server, table.players[0])];
  const must = async (device, command) => {
    const reply = await device.send(command);
    if (reply.type !== "done") throw new Error(reply.reason);
    return reply.created;
  };
  const [actor] = await must(pat, { type: "character.add", data: { name: "Ana" } });
  await must(gm, { type: "actor.override", actor, name: "initiative_bonus", value: 100 });
  const bystander = startBystander(server, (await makeTable(server, { game: "death-and-dinosaurs" })).gm);
  await sleep(2000);
  await bystander.longest();
  await sleep(3000);
  const idle = await bystander.longest();

  const start = performance.now();
  const { id } = await call(server, `POST /tables/${table.id}/pictures`, server.hostKey, bytes);
  const [scene] = await must(gm, {
    type: "scene.add",
    name: "Dungeon",
    map: dungeonMap(id),
    walls: dungeonWalls(),
    fog: "sight",
  });
  await call(server, `GET /tables/${table.id}/scenes/${scene}/tiles/4/0/0`, server.hostKey);
  await must(gm, { type: "scene.bring", scene, at: { x: 42, y: 42 } });
  const [took, wait] = [performance.now() - start, await bystander.longest()];
  await bystander.stop();

  await must(gm, { type: "fight.start", groups: [{ who: { actor }, side: "Party" }, ...dungeonCreatures(TOKENS - 1)] });
  await must(gm, { type: "fog.paint", scene, reveals: true, shape: { kind: "all", points: [] } });
  for (const device of [gm, pat]) device.close();
  return { table, took, wait, idle };
}

/** Gives the last of the tables. */
async function importScenes(server) {
  const bytes = await dungeonPicture();
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await importScene(server, bytes));
  const [took, wait, idle] = ["took", "wait", "idle"].map((key) => medianOf(rounds, key));
  console.log(`Importing ${figure(bytes.length / 1e6)} MB took ${figure(took / 1000)} s.`);
  console.log(
    `Another table waited at most ${figure(wait)} ms (${against(wait, LIMIT)} ${LIMIT} ms), and ${figure(idle)} ms with nothing going on.`,
  );
  return rounds.at(-1).table;
}

/** The app, the table and the tiles, with all of the map explored. */
async function phonesFirstView(browser, server, { table, key }) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true });
  const link = await countingLink(server.port);
  await page.goto(`${link.origin}/table/${table}#key=${key}`);
  await page.locator(".map-ground img").nth(1).waitFor();
  for (let before = -1; before !== link.bytes; await sleep(3000)) before = link.bytes;
  console.log(`A phone's first view: ${figure(link.bytes / 1000)} kB (${against(link.bytes, 1e6)} 1 MB)`);
  await page.close();
  link.stop();
}

async function openAsGm(server, page, table) {
  await page.goto(`${server.origin}/table/${table.id}#key=${server.hostKey}`);
  await page.locator(".map-ground img").first().waitFor();
  await page.getByRole("button", { name: "Scene", exact: true }).waitFor();
  const shown = await page.locator("[data-token]").count();
  if (shown !== TOKENS) throw new Error(`Only ${shown} tokens are on the map.`);
  for (let notch = 0; notch < 4; notch++) await page.getByRole("button", { name: "Zoom in" }).click();
  await sleep(3000);
}

async function middleOf(page, selector) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  return { x: x + width / 2, y: y + height / 2, width };
}

/** Wanders far, and lets go one square aside, which the rules allow. It fails unless the token ends up there. */
async function dragToken(page, selector, side) {
  const { x, y, width } = await middleOf(page, selector);
  const before = await page.locator(selector).first().getAttribute("style");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 120 * side, y + 90, { steps: STEPS });
  await page.mouse.move(x + width * side, y, { steps: STEPS });
  await page.mouse.up();
  await page.locator(".map-token.ghost").waitFor({ state: "detached" });
  if (before === (await page.locator(selector).first().getAttribute("style")))
    throw new Error("The token did not move.");
}

async function panAndZoom(page, side) {
  const { x, y } = await middleOf(page, ".map-board");
  await page.mouse.move(x, y);
  await page.mouse.down({ button: "middle" });
  await page.mouse.move(x + 150 * side, y, { steps: STEPS });
  await page.mouse.up({ button: "middle" });
  for (let notch = 0; notch < 5; notch++) await page.mouse.wheel(0, -100 * side);
}

/** Tasks of the page's main thread, in milliseconds. CPU time leaves out any wait for a busy machine. */
async function tasksDuring(browser, page, work) {
  await browser.startTracing(page, { categories: ["toplevel"] });
  for (let round = 0; round < DRAGS; round++) await work(round % 2 ? -1 : 1);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const thread = ({ pid, tid }) => `${pid} ${tid}`;
  const main = new Set(traceEvents.filter(({ args }) => args?.name === "CrRendererMain").map(thread));
  const tasks = traceEvents.filter((event) => event.name.endsWith("RunTask") && event.dur && main.has(thread(event)));
  if (tasks.length === 0) throw new Error("The trace has no tasks.");
  const longest = (time) => tasks.reduce((most, task) => Math.max(most, task[time] ?? 0), 0) / 1000;
  return { cpu: longest("tdur"), wall: longest("dur") };
}

const data = await mkdtemp(join(tmpdir(), "rulewright-"));
const server = await launch({ data });
const browser = await chromium.launch({ executablePath: await findBrowser(), args: quietFlags });
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const table = await importScenes(server);
  await phonesFirstView(browser, server, table.players[0]);
  await openAsGm(server, page, table);
  console.log(
    `${TOKENS} tokens on a ${PIXELS} px picture, Chromium ${browser.version()}. The longest task, with each drop:`,
  );
  for (const [name, work] of [
    ["moving on a turn", (side) => dragToken(page, ".map-token.active", side)],
    [
      "placing freely",
      (side) =>
        dragToken(
          page,
          '[data-token][style*="--x: 38;"][style*="--y: 38;"], [data-token][style*="--x: 39;"][style*="--y: 38;"]',
          side,
        ),
    ],
    ["panning and zooming", (side) => panAndZoom(page, side)],
  ]) {
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await tasksDuring(browser, page, work));
    const [cpu, wall] = [medianOf(rounds, "cpu"), medianOf(rounds, "wall")];
    console.log(
      `${name.padEnd(20)} ${figure(wall)} ms (${against(wall, LIMIT)} ${LIMIT} ms); ${figure(cpu)} ms of CPU`,
    );
  }
} finally {
  await browser.close();
  await server.stop();
  await rm(data, { recursive: true, force: true, maxRetries: 3 });
}
