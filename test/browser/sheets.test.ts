import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { button, dialog, order, says, token } from "./support/fighting.ts";
import { startStage, violations } from "./support/harness.ts";

const log = (page: Page) => page.getByRole("region", { name: "Log", exact: true });
const close = (page: Page) => button(dialog(page), "Close").click();

test("on the Barrow Road, harm spills, dice are amounts, gifts are announced, and the GM reads every change", async () => {
  const stage = await startStage();
  const table = await stage.table({ game: "barrow-road" }, ["Pat"]);
  const [director, player] = await Promise.all([stage.connect(table.gm), stage.connect(table.players[0])]);
  const add = async (data, seat) => (await director.send({ type: "character.add", data, seat })).created[0];
  const hob = await add({ name: "Hob", attributes: { Brawn: 18, Grace: 9, Wits: 8 } }, table.players[0].seat);
  const linnet = await add({ name: "Linnet", gear: [{ name: "Rusted mail", quantity: 3 }] });
  await director.send({ type: "map.set", map: { width: 20, height: 20, square: 1, picture: null } });
  const [gm, pat] = await Promise.all([stage.sit(table.gm), stage.sit(table.players[0], { size: "phone" })]);

  await button(pat, /^Grit 4/).waitFor();
  await director.send({ type: "gear.give", actor: linnet, list: "gear", item: "1", to: hob, quantity: 2 });
  await says(pat.locator(".toast"), "Linnet hands 2 × Rusted mail to Hob");
  await button(pat, /^Rusted mail × 2 Put away/).click();
  await pat.getByLabel("How many").fill("1d2");
  await button(pat, "Hand over").click();
  await says(dialog(pat), "Type a number.");
  await pat.getByLabel("How many").fill("9");
  await button(pat, "Hand over").click();
  await says(dialog(pat), "At most 2.");
  await close(pat);
  await button(pat, /^Rusted mail × 2 Put away/).waitFor();

  const charms = [1, 2, 3, 4, 5, 6, 7].map((n) => ({ path: ["gear", `1${n}`], value: { name: `Charm ${n}` } }));
  await player.send({ type: "actor.edit", actor: hob, edits: charms });
  await log(gm).getByText("and 1 more").click();
  await log(gm).getByText("gains Charm 7", { exact: true }).waitFor();

  await button(pat, /^Grit 4/).click();
  await pat.getByRole("textbox", { name: "Amount" }).fill("1d2");
  await button(pat, "Take off").click();
  await says(log(gm), "Grit 4 →");
  const die = await log(gm).getByRole("img", { name: /^d2 / }).getAttribute("aria-label");
  await close(pat);
  await button(pat, new RegExp(`^Grit ${4 - Number(die.at(-1))}`)).waitFor();
  await director.send({ type: "undo" });

  const groups = [hob, linnet].map((actor, x) => ({
    who: { actor },
    side: `Side ${x}`,
    place: { x: 5 + 3 * x, y: 5 },
  }));
  expect(await director.send({ type: "fight.start", groups })).toMatchObject({ type: "done" });
  await token(gm, "Hob").waitFor();
  await button(gm, "Fight").click();
  await button(order(gm), "More for Hob").click();
  await gm.getByRole("menuitem", { name: "Grit…" }).click();
  await gm.getByRole("textbox", { name: "By how much" }).fill("20");
  expect(await violations(gm)).toEqual([]);
  await button(dialog(gm), "Harm").click();
  for (const place of [".fight-health", ".table-members li"]) {
    await gm
      .locator(place)
      .filter({ hasText: /Grit 0 \/ 4.*Brawn lost 16 \/ 18/ })
      .waitFor();
  }
  await button(pat, "Sheet").click();
  await button(pat, /^Brawn lost 16 \/ 18/).waitFor();

  await button(order(gm), "More for Hob").click();
  await gm.getByRole("menuitem", { name: "Initiative and side…" }).click();
  await dialog(gm).getByRole("spinbutton").fill("2d6");
  await gm.keyboard.press("Enter");
  await says(dialog(gm), "Type a number.");
  await close(gm);

  await button(gm, "Map").click();
  await token(gm, "Hob").and(gm.locator('[aria-label*="0 grit, 16 Brawn lost"]')).waitFor();
  expect(await token(gm, "Hob").locator(".map-health > span").count()).toBe(2);
});
