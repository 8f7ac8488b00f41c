import { expect, test } from "vitest";
import { adventure, button, choose, dialog, says } from "./support/fighting.ts";
import { startStage, violations } from "./support/harness.ts";

test("a dialog keeps a half-filled form, takes Back, and is never covered by a toast", async () => {
  const stage = await startStage();
  const table = await adventure(stage, "death-and-dinosaurs", ["Big Oda"]);
  const gm = await stage.open("/odds", { size: "smallPhone" });
  // Safari 16.4 has no popovers.
  await gm.addInitScript(
    "for (const name of ['popover', 'showPopover', 'hidePopover']) delete HTMLElement.prototype[name]",
  );
  await gm.goto(`/table/${table.id}#key=${table.gm.key}`);
  const back = () => gm.evaluate("history.back()");

  await choose(gm, "Table menu", "Call for a roll");
  await dialog(gm).waitFor();
  await back();
  await dialog(gm).waitFor({ state: "detached" });
  expect(await button(gm, "Table menu").and(gm.locator(":focus")).count()).toBe(1);

  await choose(gm, "Table menu", "Call for a roll");
  const stake = gm.getByLabel("On a success");
  await stake.fill("The door opens");
  const escapeTwice = () => gm.keyboard.press("Escape").then(() => gm.keyboard.press("Escape"));
  for (const slip of [back, () => gm.touchscreen.tap(100, 10), escapeTwice]) {
    await slip();
    await says(gm.locator(".toast"), "not finished");
    const [toast, body] = await Promise.all([".toast", ".dialog-body"].map((part) => gm.locator(part).boundingBox()));
    expect(toast.y).toBeGreaterThanOrEqual(body.y + body.height - 1);
    expect(toast.height).toBeLessThan(body.height / 3);
    await button(gm, "Dismiss").click();
    expect(await stake.inputValue()).toBe("The door opens");
  }
  await gm.keyboard.press("Escape");
  await button(gm, "Discard").click();
  await dialog(gm).waitFor({ state: "detached" });

  // A menu within a dialog is in reach, and Escape closes only the menu.
  await choose(gm, "Table menu", "Seats");
  await button(gm, "Seat of Pat").press("Enter");
  await gm.getByRole("menu", { name: "Seat of Pat" }).waitFor();
  expect(await violations(gm)).toEqual([]);
  await gm.keyboard.press("End");
  await gm.getByRole("menuitem", { name: "Remove the seat" }).and(gm.locator(":focus")).waitFor();
  await gm.keyboard.press("Escape");
  await gm.getByRole("menu").waitFor({ state: "detached" });
  await choose(gm, "Seat of Pat", "Remove the seat");
  await gm.getByRole("dialog", { name: "Remove Pat?" }).waitFor();
  await back();
  await expect.poll(() => gm.getByRole("dialog").count(), { timeout: 30_000 }).toBe(1);
  await button(gm, "Close").click();

  await back();
  await gm.waitForURL("**/odds*");
});

test("a wrong character is put back, a long name leaves room for a notice, and any file can be picked", async () => {
  const stage = await startStage();
  const table = await adventure(stage, "death-and-dinosaurs", ["Big Oda"]);
  const name = "Bartholomew Fitzwilliam Featherstonehaugh-Cholmondeley the Younger";
  await table.direct({ type: "actor.edit", actor: table.ids[0], edits: [{ path: ["name"], value: name }] });
  const page = await stage.sit(table.players[0], { size: "smallPhone" });

  await choose(page, `More for ${name}`, "Put back");
  await button(page, `Sheet of ${name}`).click();
  const notice = await page.getByText("Nobody plays this character yet").boundingBox();
  expect(notice.width).toBeGreaterThan(150);
  const play = await button(page, `Play ${name}`).boundingBox();
  expect(play.x + play.width).toBeLessThanOrEqual(360);

  await button(page, "Back").click();
  await button(page, "New character").click();
  const opener = dialog(page).getByRole("button", { name: /file/i });
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), opener.click()]);
  expect(await chooser.element().evaluate((input) => [input.isConnected, input.accept])).toEqual([true, ""]);
});
