import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { adventure, button, choose, dialog, says } from "./support/fighting.ts";
import { startStage } from "./support/harness.ts";
import { startRelay } from "./support/relay.ts";

const log = (page: Page) => page.getByRole("region", { name: "Log", exact: true });
const skill = (page: Page) => page.getByRole("button", { name: /^Awareness/ });
const stored = (page: Page) =>
  page.evaluate("Object.keys(localStorage).filter((key) => key.includes('outbox')).length");

async function say(page: Page, text) {
  await page.getByLabel("Message or dice").fill(text);
  await page.keyboard.press("Enter");
}

test("what is done in a break outlasts a reload, and happens once and in order, from two tabs too", async () => {
  const stage = await startStage();
  const { players, gm: ticket } = await adventure(stage, "death-and-dinosaurs", ["Big Oda"]);
  const relay = await startRelay(stage.origin);
  const [gm, first] = await Promise.all([stage.sit(ticket), stage.open(relay.seat(players[0]))]);
  const second = await first.context().newPage();
  await second.goto(relay.seat(players[0]));
  for (const page of [first, second]) await page.getByText("Connected").waitFor();

  // The table hears the first line, but its reply is lost with the link.
  relay.stall();
  await say(first, "Line one");
  await log(gm).getByText("Line one").waitFor();
  relay.cut();
  await say(second, "Line two");
  await say(first, "Line three");
  await say(first, "3d6x10");
  await first.getByText("3 to send").waitFor();
  await first.goto("about:blank");
  relay.restore();
  await log(gm).getByText("Line three").waitFor();
  await first.goto(relay.seat(players[0]));
  await say(first, "Line four");
  await log(gm).getByText("Line four").waitFor();
  expect(await gm.locator(".log-chat").allTextContents()).toEqual(["Line one", "Line two", "Line three", "Line four"]);
  await says(second.locator(".toast"), "waiting to be sent was refused");
  await expect.poll(() => stored(first), { timeout: 30_000 }).toBe(0);
});

test("a skill, a track and the rulebook open for the first time in a break", async () => {
  const stage = await startStage();
  const { players } = await adventure(stage, "death-and-dinosaurs", ["Big Oda"]);
  const relay = await startRelay(stage.origin);
  const page = await stage.open("/", { size: "phone" });

  // Before the rest has been fetched, a tap waits for the link.
  await page.route("**/", (route) => (route.request().method() === "HEAD" ? route.abort() : route.continue()));
  await page.goto(relay.seat(players[0]));
  await skill(page).waitFor();
  relay.cut();
  await page.getByText("Reconnecting").waitFor();
  await skill(page).click();
  await page.getByText("as soon as the connection is back").waitFor();
  relay.restore();
  await page.unrouteAll();
  await says(dialog(page), "to succeed");
  await button(page, "Close").click();

  await expect
    .poll(() => page.evaluate("performance.getEntriesByName('parts fetched').length"), { timeout: 60_000 })
    .toBe(1);
  relay.cut();
  await page.getByText("Reconnecting").waitFor();
  await page.getByRole("button", { name: /^Hit points \d/ }).click();
  await page.getByRole("textbox", { name: "Amount" }).waitFor();
  await button(page, "Close").click();
  await choose(page, "Table menu", "Rulebook");
  await page
    .getByRole("dialog", { name: /^The rules of/ })
    .getByRole("searchbox")
    .waitFor();
});
