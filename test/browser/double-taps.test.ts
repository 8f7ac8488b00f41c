import type { Locator, Page } from "playwright-core";
import { expect, test } from "vitest";
import { adventure, button, choose, dialog, heading, middleOf, says } from "./support/fighting.ts";
import { startStage } from "./support/harness.ts";
import { startRelay } from "./support/relay.ts";

/**
 * Two taps in one place, with `between` awaited after the first. The page's timers stand still meanwhile,
 * so the second tap comes at once however busy the machine is.
 */
async function doubleTap(page: Page, target: Locator, between = async () => {}) {
  await target.hover();
  const { x, y } = await middleOf(target);
  await page.clock.pauseAt((await page.evaluate<number>("Date.now()")) + 7000);
  await page.touchscreen.tap(x, y);
  await between();
  await page.touchscreen.tap(x + 3, y - 2);
  await page.clock.resume();
}

test("a double tap counts once, whatever has come to lie under it, and steppers take every tap", async () => {
  const stage = await startStage();
  const table = await adventure(stage, "death-and-dinosaurs", ["Big Oda", "Tobias Ash"]);
  const relay = await startRelay(stage.origin);
  const gm = await stage.open(relay.seat(table.gm), { size: "phone" });
  await gm.clock.install();
  const sent = [];
  gm.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(JSON.parse(String(payload)))));
  await gm.reload();
  const count = (type) => new Set(sent.filter(({ command }) => command?.type === type).map(({ id }) => id)).size;

  // On a slow link the button is held for as long as the reply takes, against Enter too.
  await choose(gm, "Table menu", "Award");
  const amount = dialog(gm).getByRole("textbox");
  await doubleTap(gm, button(gm, "Raise How much more"));
  expect(await amount.inputValue()).toBe("3");
  relay.stall();
  await doubleTap(gm, button(dialog(gm), "Award"), () => gm.clock.runFor(1500));
  await amount.press("Enter");
  relay.restore();
  await dialog(gm).waitFor({ state: "detached" });
  expect(count("actor.award")).toBe(1);

  // The second tap would land on the tabs that the dialog covered, and then on the next dialog's backdrop.
  await choose(gm, "Table menu", "Award");
  await doubleTap(gm, button(dialog(gm), "Award"), () => dialog(gm).waitFor({ state: "detached" }));
  expect(await gm.locator(".table-nav [aria-current=true]").textContent()).toBe("Sheet");
  await button(gm, "Table menu").click();
  await doubleTap(gm, gm.getByRole("menuitem", { name: "Award" }), () => dialog(gm).waitFor());
  await button(gm, "Close").click();

  await table.direct({ type: "fight.start", groups: table.ids.map((actor) => ({ who: { actor }, side: actor })) });
  await doubleTap(gm, button(gm, "End turn"), () => heading(gm, "Tobias Ash’s turn"));
  expect(count("fight.next")).toBe(1);
  await button(gm, "End turn").click();
  await heading(gm, "Big Oda’s turn");
  await button(gm, "End turn").dblclick();
  await heading(gm, "Tobias Ash’s turn");
  expect(count("fight.next")).toBe(3);

  await gm.locator(".table-nav").getByText("Log").click();
  await doubleTap(gm, button(gm, "Add a die of 6 sides"));
  expect(await gm.getByLabel("Message or dice").inputValue()).toBe("2d6");
  await table.direct({ type: "roll", formula: "3d6", typed: true });
  await doubleTap(gm, button(dialog(gm), "4"), () => says(dialog(gm), "typed so far 4"));
  expect(count("pending.dice")).toBe(1);
  await button(dialog(gm), "4").click();
  await says(dialog(gm), "typed so far 4, 4");
});
