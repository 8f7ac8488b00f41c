// The longest task on the page's main thread while the GM drags among 100 tokens on a 4000 px picture, in a fight.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { findBrowser, quietFlags } from "../scripts/browser.mjs";
import { call, Device, makeTable } from "../scripts/client.mjs";
import { launch } from "../scripts/launch.mjs";
import { figure } from "./support/race.mjs";

const [TOKENS, PIXELS, SQUARES, DRAGS, STEPS, LIMIT] = [100, 4000, 40, 6, 20, 50];

/** Runs in the browser. Thousands of blots keep the picture from being a flat color that costs nothing to draw. */
function paint(pixels) {
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  const brush = canvas.getContext("2d");
  for (let blot = 0; blot < 30_000; blot++) {
    brush.fillStyle = `hsl(${60 + (blot % 83)} 35% ${25 + (blot % 41)}%)`;
    brush.fillRect((blot * 7919) % 4001, (blot * blot) % 4003, 20 + (blot % 90), 20 + (blot % 70));
  }
  return canvas.toDataURL("image/jpeg", 0.9).split(",")[1];
}

async function stageFight(server, page) {
  const table = await makeTable(server, { game: "death-and-dinosaurs" });
  const bytes = Buffer.from(await page.evaluate(paint, PIXELS), "base64");
  const { id } = await call(server, `POST /tables/${table.id}/pictures`, server.hostKey, bytes);
  const groups = Array.from({ length: TOKENS }, (_, n) => ({
    who: { creature: "Velociraptor" },
    side: n % 2 ? "Odd" : "Even",
    place: { x: 6 + (n % 10) * 3, y: 6 + Math.floor(n / 10) * 3 },
  }));
  const map = { width: SQUARES, height: SQUARES, square: 1, picture: { id, x: 0, y: 0, scale: PIXELS / SQUARES } };
  const gm = await Device.connect(server, table.gm);
  const reply = await gm.send({ type: "fight.start", groups, map });
  gm.close();
  if (reply.type !== "done") throw new Error(reply.reason);
  await page.goto(`${server.origin}/table/${table.id}#key=${server.hostKey}`);
  await page.locator(".map-ground img").waitFor();
  await page.getByRole("button", { name: "Scene" }).waitFor();
  const shown = await page.locator("[data-token]").count();
  if (shown !== TOKENS) throw new Error(`Only ${shown} tokens are on the map.`);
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
  return { count: tasks.length, cpu: longest("tdur"), wall: longest("dur") };
}

const data = await mkdtemp(join(tmpdir(), "rulewright-"));
const server = await launch({ data });
const browser = await chromium.launch({ executablePath: await findBrowser(), args: quietFlags });
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await stageFight(server, page);
  console.log(
    `${TOKENS} tokens on a ${PIXELS} px picture, Chromium ${browser.version()}. The longest task, with each drop:`,
  );
  for (const [name, work] of [
    ["moving on a turn", (side) => dragToken(page, ".map-token.active", side)],
    ["placing freely", (side) => dragToken(page, "[data-token]:not(.active)", side)],
    ["panning and zooming", (side) => panAndZoom(page, side)],
  ]) {
    const { count, cpu, wall } = await tasksDuring(browser, page, work);
    const verdict = `${figure(wall / LIMIT)}× of ${LIMIT} ms (${wall <= LIMIT ? "meets" : "MISSES"} it)`;
    console.log(`${name.padEnd(20)} ${figure(wall)} ms, ${verdict}; ${figure(cpu)} ms of CPU; ${count} tasks`);
  }
} finally {
  await browser.close();
  await server.stop();
  await rm(data, { recursive: true, force: true, maxRetries: 3 });
}
