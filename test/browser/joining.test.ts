import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { connect, createServer } from "node:net";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { startStage, violations } from "./support/harness.ts";

const button = (page: Page, name) => page.getByRole("button", { name, exact: typeof name === "string" }).first();

/** Checks the page as it stands, in light and in dark, and that nothing runs off its side. */
async function audit(page: Page) {
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    expect(await violations(page)).toEqual([]);
  }
  const overflowing =
    "[...document.querySelectorAll('html, .table-pane, .dialog-body')].filter((box) => box.scrollWidth > box.clientWidth).length";
  expect(await page.evaluate(overflowing)).toBe(0);
}

/** A relay in front of the server that counts every byte sent to the page, headers and socket messages included. */
async function startMeter(origin) {
  const meter = { origin: "", bytes: 0 };
  const relay = createServer((page) => {
    const server = connect(Number(new URL(origin).port), "127.0.0.1");
    server.on("data", ({ length }) => {
      meter.bytes += length;
    });
    // The page asks whether the server is there before it fetches its later parts, so with no answer it has only its first screen.
    page.on("data", (bytes) => String(bytes).startsWith("HEAD ") && page.destroy());
    for (const end of [page, server]) end.on("error", () => {});
    page.pipe(server).pipe(page);
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void relay.close());
  // Over plain HTTP a browser takes gzip but not Brotli, which is the worse case.
  meter.origin = `http://table.test:${relay.address().port}`;
  return meter;
}

async function expectLight(page: Page, meter, limit = 250_000) {
  await page.evaluate("document.fonts.ready");
  await page.waitForLoadState("networkidle");
  expect(meter.bytes).toBeGreaterThan(100_000);
  expect(meter.bytes).toBeLessThan(limit);
}

async function choose(page: Page, menu, item) {
  await button(page, menu).click();
  await page.getByRole("menuitem", { name: item }).click();
}

test("a host opens a table, and a phone on plain HTTP joins, loses its seat and gets it back", async () => {
  const stage = await startStage();
  const gm = await stage.open(stage.hostLink);
  const card = gm.getByRole("article", { name: "Death & Dinosaurs" });
  await card.waitFor();
  expect(gm.url()).not.toContain(stage.hostKey);
  await audit(gm);
  await card.getByRole("button", { name: "New table" }).click();
  await gm.getByRole("switch", { name: "Ties hit" }).check();
  await gm.getByLabel("Start with").selectOption({ index: 1 });
  await gm.getByLabel("Name", { exact: true }).fill("Fridays");
  await audit(gm);
  await button(gm, "Open the table").click();
  await button(gm, "Invite").click();
  await gm.getByRole("img", { name: "QR code" }).waitFor();
  const link = new URL(await gm.getByLabel("Link", { exact: true }).inputValue());
  await audit(gm);
  await button(gm, "Done").click();
  const table = new URL(gm.url()).pathname.split("/")[2];
  const { view } = (await stage.connect({ table, key: stage.hostKey })).welcome;
  expect([view.name, view.rules.options]).toEqual(["Fridays", { ties_hit: "yes" }]);

  const invite = link.pathname + link.hash;
  const phone = await stage.open(invite, { size: "smallPhone", lan: true });
  expect(await phone.evaluate("isSecureContext")).toBe(false);
  await phone.getByLabel("Your name").fill("Pat");
  await audit(phone);
  await button(phone, "Join the table").click();
  await button(phone, /^Play /).waitFor();
  await audit(phone);
  await button(phone, /^Play /).click();
  await button(phone, /^Awareness/).click();
  await phone.getByText("to succeed").waitFor();
  await audit(phone);
  await button(phone, "Roll").click();
  await phone.locator(".toast").waitFor();
  await audit(phone);
  await gm.getByRole("region", { name: "Log", exact: true }).getByText("Awareness").first().waitFor();
  await audit(gm);

  await choose(gm, "Table menu", "Seats");
  await choose(gm, "Seat of Pat", "Sign out");
  await button(gm, "Close").click();
  await phone.getByRole("heading", { name: "No seat" }).waitFor();
  await phone.goto(invite);
  await button(phone, "Pat").click();
  await button(gm, "Let them in").click();
  await button(phone, /^Awareness/).waitFor();

  // The host's own browser can show the shared screen, and is still the GM's in its other tab.
  await button(gm, "Invite").click();
  await gm.getByLabel("Shared TV").check();
  await expect
    .poll(() => gm.getByLabel("Link", { exact: true }).inputValue(), { timeout: 30_000 })
    .toContain("/table/");
  const screen = new URL(await gm.getByLabel("Link", { exact: true }).inputValue());
  const tv = await gm.context().newPage();
  await tv.goto(screen.pathname + screen.hash);
  await tv.getByRole("region", { name: "Log", exact: true }).getByText("Awareness").first().waitFor();
  expect(await tv.getByRole("textbox").count()).toBe(0);
  await audit(tv);
  await gm.reload();
  await button(gm, "Invite").waitFor();
}, 300_000);

test("a table opens in one click, pages its log, and goes out and comes back as a file", async () => {
  const stage = await startStage({ flags: [] });
  const gm = await stage.open(stage.hostLink);
  const log = gm.getByRole("region", { name: "Log", exact: true });
  await gm.getByRole("article", { name: "Alea Iacta Est" }).getByRole("button", { name: "Play now" }).click();
  await button(gm, "Invite").click();
  await button(gm, "Let phones on this Wi-Fi join").waitFor();
  expect(await gm.getByRole("img", { name: "QR code" }).count()).toBe(0);
  await button(gm, "Done").click();

  const device = await stage.connect({ table: new URL(gm.url()).pathname.split("/")[2], key: stage.hostKey });
  await Promise.all(Array.from({ length: 55 }, (_, count) => device.send({ type: "chat", text: `Line ${count}.` })));
  const save = async (item) =>
    (await Promise.all([gm.waitForEvent("download"), choose(gm, "Table menu", item)]))[0].path();
  expect(await readFile(await save("Save the log as Markdown"), "utf8")).toMatch(/Line 0\..*Line 54\./s);
  const exported = await save("Export the table");

  await gm.getByRole("link", { name: "All tables" }).click();
  await choose(gm, /^More for/, "Delete");
  await button(gm, "Delete the table").click();
  await gm.getByText("Your tables").waitFor({ state: "detached" });
  const [chooser] = await Promise.all([gm.waitForEvent("filechooser"), button(gm, "Import a table").click()]);
  await chooser.setFiles(exported);
  await log.getByText("Line 54.").waitFor();
  expect(await log.getByText("Line 0.").count()).toBe(0);
  await button(gm, "Show earlier lines").click();
  await log.getByText("Line 0.").waitFor();
});

test.each(["death-and-dinosaurs", "alea-iacta-est"])(
  "in %s a first screen is under 250 kB, and a sheet prints on two pages at most",
  async (game) => {
    const stage = await startStage();
    const { invite } = await stage.table({ game, adventure: "starter" });
    const meter = await startMeter(stage.origin);
    const page = await stage.open(meter.origin + invite.path, { size: "phone" });
    await page.getByLabel("Your name").fill("Pat");
    await button(page, "Join the table").click();
    await button(page, /^Play /).click();
    await button(page, /^Awareness/).waitFor();
    await expectLight(page, meter);

    for (const format of ["A4", "Letter"]) {
      const pages = (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
      expect(pages).toBeLessThanOrEqual(2);
    }
    // A sheet that was cut off at the screen's edge would also take one page.
    await page.emulateMedia({ media: "print" });
    const clipped =
      "[...document.querySelectorAll('.table, .table *')].some((box) => box.scrollHeight > box.clientHeight + 50 && box.clientHeight > 0)";
    expect(await page.evaluate(clipped)).toBe(false);
    expect(await button(page, "Table menu").isVisible()).toBe(false);
  },
);

test("the first screen of a player who arrives in the middle of a fight on a map is under 300 kB", async () => {
  const stage = await startStage();
  const {
    id,
    gm,
    players: [{ seat, key }],
  } = await stage.table({ game: "death-and-dinosaurs", adventure: "starter" }, ["Pat"]);
  const device = await stage.connect(gm);
  const { view } = device.welcome;
  const [[actor], [encounter]] = [view.actors, view.gm.encounters].map(Object.keys);
  await device.send({ type: "character.claim", actor, seat });
  await device.send({ type: "map.set", map: { width: 40, height: 30, square: 1, picture: null } });
  await device.send({ type: "fight.start", groups: [{ who: { actor }, side: "Party" }], encounter });
  const meter = await startMeter(stage.origin);
  const page = await stage.open(`${meter.origin}/table/${id}#key=${key}`, { size: "phone" });
  await page.locator('[data-pane="map"] button').first().waitFor();
  await expectLight(page, meter, 300_000);
});
