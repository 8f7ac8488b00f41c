import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { adventure, button, dialog, heading, order, says } from "../support/fighting.ts";
import { startStage, violations } from "../support/harness.ts";

/** How many times the screen is pressed while a job is done. */
async function tapsFor(page: Page, job: () => Promise<unknown>): Promise<number> {
  await page.evaluate("window.taps = 0; window.onpointerdown = () => { taps++ }");
  await job();
  return page.evaluate("taps");
}

const logOf = (page: Page) => page.locator(".log-line");

test("what a GM does forty times a night takes few taps", async () => {
  const stage = await startStage();
  const table = await adventure(stage, "death-and-dinosaurs", ["Big Oda", "Tobias Ash"]);
  const gm = await stage.sit(table.gm);
  const heroes = Object.keys((await stage.connect(table.gm)).welcome.view.actors);
  // Nobody falls, so that the round is one whole group's turn, and the heroes act last. The first of them has the most actions.
  for (const actor of heroes) {
    await table.direct({ type: "actor.override", actor, name: "max_hp", value: 99 });
    await table.direct({
      type: "actor.override",
      actor,
      name: "initiative_bonus",
      value: actor === table.ids[1] ? -20 : -50,
    });
  }
  const foes = { who: { creature: "Compsognathus" }, side: "Pack", count: 8, place: { x: 12, y: 6 } };
  const map = { width: 30, height: 20, square: 1, picture: null };
  await table.direct({
    type: "encounter.save",
    name: "A swarm",
    groups: [...heroes.map((actor) => ({ who: { actor }, side: "Party" })), foes],
    map,
  });

  await button(gm, "Fight").click();
  const swarm = gm.getByRole("listitem").filter({ hasText: "A swarm" });
  await button(swarm, "How dangerous is this?").click();
  await says(swarm.getByRole("status"), "The party wins nearly every time, and it is rare for anyone to go down.");
  await button(swarm, "Open in the lab").waitFor();
  await button(swarm, "Start").click();
  await says(logOf(gm).last(), "group rolls initiative");

  const lines = await logOf(gm).count();
  const round = await tapsFor(gm, async () => {
    await button(gm, "All 8 act").click();
    const last = dialog(gm)
      .getByRole("combobox", { name: /target$/ })
      .last();
    await last.click();
    await last.selectOption("Nobody");
    await says(dialog(gm).getByRole("listitem").last(), "Does nothing");
    expect(await violations(gm)).toEqual([]);
    await button(gm, "Roll for all 8").click();
    await says(logOf(gm).last().locator("summary").first(), "and 7 others act");
  });
  expect([round, await logOf(gm).count(), await gm.getByRole("dialog").count()]).toEqual([3, lines + 1, 0]);

  await gm.setViewportSize({ width: 1366, height: 768 });
  await button(gm, "Fight").click();
  await expect.poll(() => gm.locator(".fight-order > li").count(), { timeout: 30_000 }).toBe(12);
  const { y, height } = await order(gm).last().boundingBox();
  expect(y + height).toBeLessThanOrEqual(768);
  await table.direct({ type: "fight.end" });
  await heading(gm, "Encounters");

  const several = (name: string, shows: string) =>
    tapsFor(gm, async () => {
      await button(gm, "Rest, harm…").click();
      if (name === "Harm") await dialog(gm).getByLabel("Amount", { exact: true }).click();
      if (name === "Harm") await gm.keyboard.type("5");
      await button(dialog(gm), name).click();
      await says(logOf(gm).last(), shows);
    });
  expect(await several("Harm", "Tobias Ash: Hit points")).toBe(3);
  expect(await several("Rest for the night", "Tobias Ash · Rest for the night")).toBe(2);

  for (const [words, opened] of [
    ["going down", "The rules of Death & Dinosaurs"],
    ["award", "Award"],
  ]) {
    await gm.keyboard.press("Control+k");
    await gm.getByRole("combobox", { name: "Search" }).fill(words);
    await gm.keyboard.press("Enter");
    await gm.getByRole("dialog", { name: opened }).waitFor();
    await gm.keyboard.press("Escape");
  }
});

test("a player's usual roll is two taps, and its dialog folds all but the chance and the button", async () => {
  const stage = await startStage();
  const table = await adventure(stage, "alea-iacta-est", ["Ines Calder"]);
  const pat = await stage.sit(table.players[0], { size: "phone" });
  const taps = await tapsFor(pat, async () => {
    await pat.getByRole("button", { name: /^Handgun/ }).tap();
    await says(dialog(pat), "%");
    expect(await dialog(pat).locator("input:visible, select:visible").count()).toBe(0);
    await says(dialog(pat).locator("summary").first(), "Target: 15");
    await button(dialog(pat), "Roll").tap();
    await says(pat.locator("body"), "Ines Calder rolls Handgun");
  });
  expect(taps).toBe(2);
});
