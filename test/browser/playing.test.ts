import { readFile } from "node:fs/promises";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { startStage } from "./support/harness.ts";

const fixture = async (name) => parse(await readFile(new URL(`../fixtures/${name}.yaml`, import.meta.url), "utf8"));
const button = (page: Page, name) => page.getByRole("button", { name, exact: typeof name === "string" });
const log = (page: Page) => page.getByRole("region", { name: "Log", exact: true });

/** The sample characters Ana and Bo, each with a player. */
async function seated(stage) {
  const table = await stage.table({ game: "death-and-dinosaurs" }, ["Pat", "Quinn"]);
  const gm = await stage.connect(table.gm);
  const ids = [];
  for (const [index, name] of ["ana", "bo"].entries()) {
    const { game: _, ...data } = await fixture(name);
    ids.push(...(await gm.send({ type: "character.add", data, seat: table.players[index].seat })).created);
  }
  return { ...table, director: gm, ids };
}

async function tabTo(page: Page, target) {
  await target.waitFor();
  const focused = target.and(page.locator(":focus"));
  for (let presses = 0; (await focused.count()) === 0; presses++) {
    expect(presses).toBeLessThan(60);
    await page.keyboard.press("Tab");
  }
}

test("a player rolls by keyboard alone, at the exact chance, and the result is shown and announced", async () => {
  const stage = await startStage();
  const { players } = await seated(stage);
  const page = await stage.sit(players[0], { size: "smallPhone" });
  const stealth = button(page, /^Stealth/);
  await tabTo(page, stealth);
  await page.keyboard.press("Enter");
  await page.getByText("65% to succeed against 10").waitFor();
  await page.keyboard.press("Enter");

  const announced = page.getByRole("log").getByText(/Ana rolls Stealth/);
  const [, face, total, verdict] = /d20 \[(\d+)\].* = (\d+).*(Success|Failure)/.exec(await announced.textContent());
  expect([Number(total), verdict]).toEqual([Number(face) + 3, Number(face) >= 8 ? "Success" : "Failure"]);
  await page
    .locator(".toast")
    .getByRole("img", { name: `d20 ${face}`, exact: true })
    .waitFor();
  expect(await stealth.and(page.locator(":focus")).count()).toBe(1);

  await page.keyboard.press("Enter");
  await tabTo(page, page.locator("dialog .fold > summary"));
  await page.keyboard.press("Enter");
  await tabTo(page, page.getByLabel("Opposed by"));
  expect(await page.locator(".toast").count()).toBe(0);
  await page.keyboard.press("ArrowDown");
  await tabTo(page, page.getByLabel("Their skill"));
  await page.keyboard.type("Awa");
  await page.getByText("45.5% to succeed").waitFor();
  await tabTo(page, button(page, "Roll"));
  await page.keyboard.press("Enter");
  await page.locator(".toast").getByText("against Bo").waitFor();
});

test("a sheet is kept by two at once: gear, tracks, an override and notes, and no typing is lost", async () => {
  const stage = await startStage();
  const { gm: ticket, players, director, ids } = await seated(stage);
  const [gm, page] = await Promise.all([stage.sit(ticket), stage.sit(players[0])]);
  const close = (on: Page) => on.getByRole("dialog").getByRole("button", { name: "Close" }).click();

  const notes = page.getByLabel("Notes on Ana");
  await notes.pressSequentially("Owes Bo ");
  await director.send({ type: "actor.edit", actor: ids[0], edits: [{ path: ["text"], value: "From the GM" }] });
  await button(gm, /^Defense 13/).click();
  await gm.getByRole("dialog").getByText("Prowess +2").waitFor();
  await gm.getByLabel("Override", { exact: true }).fill("17");
  await gm.keyboard.press("Enter");
  await close(gm);
  await button(page, /^Defense 17/).waitFor();
  await page.keyboard.type("a rope");
  expect(await notes.inputValue()).toBe("Owes Bo a rope");

  await button(page, /^Hit points 20/).click();
  await page.getByRole("textbox", { name: "Amount" }).fill("6");
  await button(page, "Take off").click();
  await close(page);
  await button(gm, /^Hit points 14/).waitFor();
  expect(await gm.getByLabel("Notes on Ana").inputValue()).toBe("From the GM\nOwes Bo a rope");
  await button(gm, /^Undo/).click();
  await button(page, /^Hit points 20/).waitFor();
  await button(gm, /^Redo/).click();
  await button(page, "Rest for the night").click();
  await button(page, "Do it").click();
  await log(gm)
    .getByText(/Hit points 14 → 1[5-9]/)
    .waitFor();

  await button(page, "Add to Gear").click();
  await page.getByLabel("Search, or name something new").fill("Brass key");
  await button(page, "Add Brass key").click();
  await close(page);
  await button(page, "Brass key").click();
  await button(page, "Hand over").click();
  await log(gm).getByText("Ana hands Brass key to Bo").waitFor();

  await button(page, "More for Ana").click();
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("menuitem", { name: "Save as a file" }).click(),
  ]);
  const file = parse(await readFile(await saved.path(), "utf8"));
  expect(file).toMatchObject({ name: "Ana", game: "death-and-dinosaurs", overrides: { defense: 17 } });
});

test("talk and dice reach only their audience, stay text, and outlast a break in the link", async () => {
  const stage = await startStage();
  const { gm: ticket, players } = await seated(stage);
  const [gm, pat, quinn] = await Promise.all([ticket, ...players].map((each) => stage.sit(each)));
  const say = async (page: Page, text) => {
    await page.getByLabel("Message or dice").fill(text);
    await page.keyboard.press("Enter");
  };

  await pat.getByLabel("Who hears you").selectOption({ label: "Whisper to GM" });
  await say(pat, "I pocket the gem");
  await pat.getByLabel("Who sees your rolls").selectOption("blind");
  await say(pat, "3d12");
  await log(gm).getByText("I pocket the gem").waitFor();
  await expect.poll(() => log(gm).getByRole("img", { name: /^d12/ }).count(), { timeout: 30_000 }).toBe(3);

  await stage.stop();
  await quinn.getByText("Reconnecting").waitFor();
  const markup = '<img src=x onerror="throw 1"> **{name}** &amp;';
  await say(quinn, markup);
  await quinn.getByText("1 to send").waitFor();
  await stage.restart();
  for (const page of [gm, pat, quinn]) await log(page).getByText(markup).waitFor();
  expect(await log(gm).getByText(markup).count()).toBe(1);
  expect(await gm.locator("img").count()).toBe(0);
  expect(await log(quinn).textContent()).not.toMatch(/gem|3d12/);
  expect(await log(pat).getByRole("img").count()).toBe(0);

  await button(gm, "Search the log").click();
  await gm.keyboard.type("gem");
  await log(gm).getByText(markup).waitFor({ state: "detached" });
  await log(gm).getByText("I pocket the gem").waitFor();
  expect(await log(gm).getByRole("listitem").count()).toBe(1);
});
